#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <string>
// The next `count` squares of a grid. Each must be a `wanted` mark.
static std::string marks(std::size_t count, const char* wanted) {
    std::string found;
    while (found.size() < count) {
        const int c = std::getchar();
        if (c > 0 && std::strchr(wanted, c)) found += char(c);
        else if (!isSeparator(c)) std::exit(c == EOF ? 0 : 1);
    }
    return found;
}
