#include <cctype>
#include <cstdio>
#include <cstdlib>
// The column that the next letter names. It skips the hyphen of e2-e4.
static int letter() {
    int c = std::getchar();
    while (isSeparator(c) || c == '-') c = std::getchar();
    if (!std::isalpha(c)) std::exit(c == EOF ? 0 : 1);
    return std::tolower(c) - 'a';
}
