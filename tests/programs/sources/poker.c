/* Names one hand, or says which of two wins. */
#include <stdio.h>
#include <string.h>

static const char *RANKS = "23456789TJQKA";
static const char *NAMES[] = {"High card", "Pair", "Two pair", "Three of a kind", "Straight",
                              "Flush", "Full house", "Four of a kind", "Straight flush"};

static long value(char cards[][8]) {
    int counts[13] = {0}, mask = 0, flush = 1, most = 0, kinds = 0;
    long ranks = 0;
    for (int at = 0; at < 5; at++) {
        int rank = strchr(RANKS, cards[at][0]) - RANKS;
        kinds += !counts[rank]++;
        if (counts[rank] > most) most = counts[rank];
        mask |= 1 << rank;
        flush &= cards[at][strlen(cards[at]) - 1] == cards[0][strlen(cards[0]) - 1];
    }
    for (int count = 4; count; count--)
        for (int rank = 12; rank >= 0; rank--)
            if (counts[rank] == count) ranks = 16 * ranks + rank;
    int wheel = mask == 0x100f;
    int straight = wheel || mask / (mask & -mask) == 31;
    long category = straight && flush ? 8 : most == 4 ? 7 : kinds == 2 ? 6 : flush ? 5
                    : straight ? 4 : most == 3 ? 3 : 5 - kinds;
    return category << 20 | (wheel ? 0 : ranks);
}

int main(void) {
    char cards[10][8];
    int count = 0;
    while (count < 10 && scanf("%7s", cards[count]) == 1) count++;
    long first = value(cards), second = count == 10 ? value(cards + 5) : 0;
    if (count == 5) puts(NAMES[first >> 20]);
    else printf("%d\n", first > second ? 1 : first < second ? 2 : 0);
    return 0;
}
