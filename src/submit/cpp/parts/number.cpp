#include <cctype>
#include <cstdio>
#include <cstdlib>
// The next number. The input's end ends the program. Anything else makes it fail.
static long long number() {
    int c = std::getchar();
    while (isSeparator(c)) c = std::getchar();
    if (std::toupper(c) == 'E') {  // END ends it too.
        const int second = std::toupper(std::getchar()), third = std::toupper(std::getchar());
        std::exit(second == 'N' && third == 'D' ? 0 : 1);
    }
    const bool isTypesetMinus = c == 0xE2 && std::getchar() == 0x88 && std::getchar() == 0x92;
    const int sign = c == '-' || isTypesetMinus ? -1 : 1;
    if (sign < 0) c = std::getchar();
    if (!std::isdigit(c)) std::exit(c == EOF ? 0 : 1);
    long long value = 0;
    for (; std::isdigit(c) && value <= 1e17; c = std::getchar()) value = 10 * value + (c - '0');
    if (c != EOF && !isSeparator(c)) std::exit(1);
    return sign * value;
}
