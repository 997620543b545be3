// Calls a GeeksforGeeks solution on each case of standard input.
#include <bits/stdc++.h>
using namespace std;

#ifdef JUDGE_HAS_MAIN
#define main sourcesOwnMain
#endif
#include "knight_steps_source.cpp"
#undef main

#ifdef JUDGE_HAS_MAIN
// Today's function takes vectors, and the older one arrays. This passes for both.
struct DriverSquare : std::vector<int> {
    DriverSquare() : std::vector<int>(2) {}
    operator int*() { return &front(); }
};

int main() {
    int cases = 0;
    for (std::cin >> cases; cases > 0; cases--) {
        int n;
        DriverSquare knight, target;
        std::cin >> n >> knight.front() >> knight.back() >> target.front() >> target.back();
#ifdef SOURCE_HAS_CLASS
        Solution solution;
        std::cout << solution.minStepToReachTarget(knight, target, n) << std::endl;
#else
        std::cout << minStepToReachTarget(knight, target, n) << std::endl;
#endif
    }
}
#endif
