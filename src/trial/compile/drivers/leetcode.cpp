// Calls a LeetCode solution on each case of standard input.
#include <bits/stdc++.h>
using namespace std;

#ifdef JUDGE_HAS_MAIN
#define main sourcesOwnMain
#endif
#include "knight_steps_source.cpp"
#undef main

#ifdef JUDGE_HAS_MAIN
int main() {
    int x, y;
    while (std::cin >> x >> y) {
        std::cout << Solution().minKnightMoves(x, y) << std::endl;
    }
}
#endif
