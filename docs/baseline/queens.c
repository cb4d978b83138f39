/* The yardstick for "pencilmark queens N --count --jobs 1": the usual counter,
 * with bit masks and mirror symmetry, on one core. It is no part of the product.
 *
 *     cc -O3 -o queens docs/baseline/queens.c && time ./queens 15
 */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

/* The ways to finish the board, given its empty columns and the squares of the
 * next row that are attacked along each diagonal. */
static uint64_t count(uint32_t empty, uint32_t left, uint32_t right) {
    if (empty == 0) return 1;
    uint64_t found = 0;
    for (uint32_t safe = empty & ~(left | right); safe != 0; safe &= safe - 1) {
        uint32_t queen = safe & -safe;
        found += count(empty ^ queen, (left | queen) << 1, (right | queen) >> 1);
    }
    return found;
}

int main(int argc, char **argv) {
    int n = argc == 2 ? atoi(argv[1]) : 0;
    if (n < 1 || n > 32) {
        fputs("usage: queens N, with N from 1 to 32\n", stderr);
        return 2;
    }
    uint32_t board = UINT32_MAX >> (32 - n);
    uint64_t total = 0;
    for (int col = 0; 2 * col < n; col++) {
        uint32_t queen = UINT32_C(1) << col;
        int images = 2 * col + 1 == n ? 1 : 2; /* the middle column is its own mirror */
        total += images * count(board ^ queen, queen << 1, queen >> 1);
    }
    printf("%" PRIu64 "\n", total);
    return 0;
}
