#include <cstdio>
#include <cstdlib>
#include <string>
// The next `count` characters of the input that are among `wanted`.
static std::string marks(std::size_t count, const std::string& wanted) {
    std::string found;
    while (found.size() < count) {
        const int c = std::getchar();
        if (c == EOF) std::exit(0);
        if (wanted.find(char(c)) != std::string::npos) found += char(c);
    }
    return found;
}
