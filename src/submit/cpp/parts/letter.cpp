#include <cctype>
#include <cstdio>
// The column that the next letter of the input names.
static int letter() {
    int c = std::getchar();
    while (c != EOF && !std::isalpha(c)) c = std::getchar();
    return std::tolower(c) - 'a';
}
