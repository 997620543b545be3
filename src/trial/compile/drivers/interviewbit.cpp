// Calls an InterviewBit solution on each case of standard input.
#include <bits/stdc++.h>
using namespace std;

#ifndef SOURCE_HAS_CLASS
class Solution {
public:
    int knight(int A, int B, int C, int D, int E, int F);
};
#endif

#ifdef JUDGE_HAS_MAIN
#define main sourcesOwnMain
#endif
#include "knight_steps_source.cpp"
#undef main

#ifdef JUDGE_HAS_MAIN
int main() {
    int rows, columns, kx, ky, tx, ty;
    while (std::cin >> rows >> columns >> kx >> ky >> tx >> ty) {
        std::cout << Solution().knight(rows, columns, kx, ky, tx, ty) << std::endl;
    }
}
#endif
