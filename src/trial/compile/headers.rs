//! A stand-in for GCC's `<bits/stdc++.h>`, which Clang's own library lacks.

/// The standard headers, each after the value of `__cplusplus` from which it exists.
const HEADERS: [(u32, &str); 6] = [
    (
        199711,
        "algorithm bitset cassert cctype cerrno cfloat climits clocale cmath complex csetjmp \
         csignal cstdarg cstddef cstdio cstdlib cstring ctime cwchar cwctype deque exception \
         fstream functional iomanip ios iosfwd iostream istream iterator limits list locale map \
         memory new numeric ostream queue set sstream stack stdexcept streambuf string typeinfo \
         utility valarray vector",
    ),
    (
        201103,
        "array atomic cfenv chrono cinttypes codecvt condition_variable cstdint cuchar \
         forward_list future initializer_list mutex random ratio regex scoped_allocator \
         system_error thread tuple type_traits typeindex unordered_map unordered_set",
    ),
    (201402, "shared_mutex"),
    (201703, "any charconv execution filesystem memory_resource optional string_view variant"),
    (
        201704,
        "barrier bit compare concepts coroutine format latch numbers ranges semaphore \
         source_location span stop_token syncstream version",
    ),
    (202003, "expected flat_map flat_set generator mdspan print spanstream stacktrace stdfloat"),
];

/// It includes every one of them that the compiler has.
pub fn all_headers() -> String {
    let mut text = String::new();
    for (since, names) in HEADERS {
        for name in names.split(' ') {
            text += &format!("#if __cplusplus >= {since}L && __has_include(<{name}>)\n");
            text += &format!("#include <{name}>\n#endif\n");
        }
    }
    text
}
