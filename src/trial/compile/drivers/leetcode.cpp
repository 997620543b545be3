// Calls a LeetCode solution on each case of standard input.
#include <bits/stdc++.h>
using namespace std;

#define main sourcesOwnMain
#include "knight_steps_source.cpp"
#undef main

int main() {
    int x, y;
    while (std::cin >> x >> y) {
        std::cout << Solution().minKnightMoves(x, y) << std::endl;
    }
}
