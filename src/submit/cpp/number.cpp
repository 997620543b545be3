#include <cctype>
#include <cstdlib>
// The next number. Whatever is no part of one is skipped, and the input's end ends the program.
static $int number() {
    int c = std::getchar();
    for (; !std::isdigit(c); c = std::getchar()) {
        if (c == EOF$stop_at_end) std::exit(0);
    }
    $int value = 0;
    for (; std::isdigit(c); c = std::getchar()) value = 10 * value + (c - '0');
    $put_back
    return value;
}
