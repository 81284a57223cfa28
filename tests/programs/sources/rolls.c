#include <stdio.h>
#include <stdlib.h>

static int worth(int roll) {
    int a = roll / 100, b = roll / 10 % 10, c = roll % 10;
    if (roll == 421) return 9000;
    if (roll == 111) return 8000;
    if (b == 1) return 1000 * a + 900;
    if (a == c) return 1000 * a + 800;
    if (a == b + 1 && b == c + 1) return 2000 + a;
    return roll;
}

static int higher_first(const void *first, const void *second) {
    return worth(*(const int *)second) - worth(*(const int *)first);
}

int main(void) {
    int rolls[56], count = 0;
    while (count < 56 && scanf("%d", &rolls[count]) == 1) count++;
    qsort(rolls, count, sizeof *rolls, higher_first);
    for (int at = 0; at < count; at++) printf("%d ", rolls[at]);
    return 0;
}
