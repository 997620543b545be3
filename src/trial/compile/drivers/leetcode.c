/* Calls a LeetCode solution on each case of standard input. */
#include <assert.h>
#include <ctype.h>
#include <limits.h>
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef JUDGE_HAS_MAIN
#define main sourcesOwnMain
#endif
#include "knight_steps_source.c"
#undef main

#ifdef JUDGE_HAS_MAIN
int main(void) {
    int x, y;
    while (scanf("%d %d", &x, &y) == 2) {
        printf("%d\n", minKnightMoves(x, y));
        fflush(stdout);
    }
    return 0;
}
#endif
