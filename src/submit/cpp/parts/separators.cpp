#include <cstring>
// Whether a byte may stand between values. The last three are a byte-order mark's.
static bool isSeparator(int c) {
    return c > 0 && (c <= ' ' || std::strchr(",;()[]{}\"+\xEF\xBB\xBF", c));
}
