#include <stdio.h>
#include <string.h>

static const char *LETTERS = "JBCMSEKWFP";
static const int HP[] = {15, 6, 10, 8, 8, 20, 10, 8, 5, 15}, DAMAGE[] = {2, 3, 2, 1, 0, 1, 2, 2, 1, 0};
static char wall[2][256];
static int hp[2][256], size[2];

static int kind(int side, int at) { return strchr(LETTERS, wall[side][at]) - LETTERS; }

static int beside(int side, int at, const char *letters) {
    return (at > 0 && strchr(letters, wall[side][at - 1])) ||
           (at + 1 < size[side] && strchr(letters, wall[side][at + 1]));
}

static void fight(void) {
    int taken[2][256] = {{0}};
    for (int side = 0; side < 2; side++)
        for (int at = 0; at < size[side]; at++) {
            int enemies = size[!side], target = at + (enemies - size[side]) / 2;
            int damage = DAMAGE[kind(side, at)];
            damage += damage && beside(side, at, "S");
            damage += wall[side][at] == 'W' && beside(side, at, "KE");
            target += (target == -1) - (target == enemies);
            if (target >= 0 && target < enemies) taken[!side][target] += damage;
        }
    for (int side = 0; side < 2; side++) {
        int alive = 0;
        for (int at = 0; at < size[side]; at++)
            hp[side][at] -= taken[side][at] - (taken[side][at] && beside(side, at, "P"));
        for (int at = 0; at < size[side]; at++)
            if (hp[side][at] > 0) wall[side][alive] = wall[side][at], hp[side][alive++] = hp[side][at];
        size[side] = alive;
    }
}

int main(void) {
    if (scanf("%255s %255s", wall[0], wall[1]) != 2) return 1;
    for (int side = 0; side < 2; side++)
        for (; wall[side][size[side]]; size[side]++) hp[side][size[side]] = HP[kind(side, size[side])];
    while (size[0] && size[1]) fight();
    puts(size[0] ? "Vikings" : "Saxons");
    return 0;
}
