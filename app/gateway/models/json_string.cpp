#include "gateway/models/json_string.h"

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <string_view>

#ifdef __x86_64__
#include <immintrin.h>
#endif

namespace spillway::gateway {
namespace {

constexpr std::ptrdiff_t unicodeEscapeLength = 6;

/// Negative for a byte that is no hexadecimal digit.
constexpr auto hexValues = [] {
    std::array<int16_t, 256> values{};
    values.fill(-1);
    for (uint8_t digit = 0; digit < 16; ++digit) {
        values[static_cast<uint8_t>("0123456789abcdef"[digit])] = digit;
        values[static_cast<uint8_t>("0123456789ABCDEF"[digit])] = digit;
    }
    return values;
}();

/// The code unit of a \uXXXX at that place; negative if there is none.
inline int codeUnitAt(const char* at, const char* end) {
    if (end - at < unicodeEscapeLength || at[0] != '\\' || at[1] != 'u') {
        return -1;
    }
    const auto digit = [at](int place) -> int { return hexValues[static_cast<uint8_t>(at[place])]; };
    return digit(2) << 12 | digit(3) << 8 | digit(4) << 4 | digit(5);
}

/// The place after the escape whose backslash is at `at`, or null. A surrogate pair is one escape.
inline const char* endOfEscape(const char* at, const char* end) {
    const int unit = codeUnitAt(at, end);
    if (unit < 0) {
        constexpr std::string_view letters = "\"\\/bfnrt";
        return end - at > 1 && letters.find(at[1]) != std::string_view::npos ? at + 2 : nullptr;
    }
    at += unicodeEscapeLength;
    if ((unit & ~0x7FF) != 0xD800) {
        return at;
    }
    return unit < 0xDC00 && (codeUnitAt(at, end) & ~0x3FF) == 0xDC00 ? at + unicodeEscapeLength : nullptr;
}

const char* endOfStringByBytes(const char* at, const char* end) {
    while (at != nullptr && at != end && static_cast<uint8_t>(*at) >= ' ') {
        if (*at == '"') {
            return at + 1;
        }
        at = *at == '\\' ? endOfEscape(at, end) : at + 1;
    }
    return nullptr;
}

#ifdef __x86_64__

constexpr std::ptrdiff_t blockLength = 64;

/// One bit for each byte of a block.
struct ByteClasses {
    uint64_t backslashes = 0;
    uint64_t stops = 0;   ///< Quotes and control characters.
    uint64_t letters = 0; ///< Those that may follow a backslash and end the escape, except b and f.
};

[[gnu::target("avx2")]] inline uint64_t bitsOf(__m256i matches) {
    return static_cast<uint32_t>(_mm256_movemask_epi8(matches));
}

[[gnu::target("avx2")]] inline ByteClasses classifyHalf(const char* at) {
    const __m256i bytes = _mm256_loadu_si256(reinterpret_cast<const __m256i*>(at));
    // Each letter stands at its low four bits. The quote and r share theirs, so the quote is compared apart.
    const __m256i table =
        _mm256_broadcastsi128_si256(_mm_setr_epi8(1, 0, 'r', 0, 't', 0, 0, 0, 0, 0, 0, 0, '\\', 0, 'n', '/'));
    const __m256i letters = _mm256_cmpeq_epi8(_mm256_shuffle_epi8(table, bytes), bytes);
    const __m256i quotes = _mm256_cmpeq_epi8(bytes, _mm256_set1_epi8('"'));
    const __m256i controls =
        _mm256_cmpeq_epi8(_mm256_and_si256(bytes, _mm256_set1_epi8(~0x1F)), _mm256_setzero_si256());
    return {.backslashes = bitsOf(_mm256_cmpeq_epi8(bytes, _mm256_set1_epi8('\\'))),
            .stops = bitsOf(_mm256_or_si256(quotes, controls)),
            .letters = bitsOf(_mm256_or_si256(quotes, letters))};
}

/// The bytes that a backslash escapes: every other one of a run of backslashes, and the byte after an odd run.
/// `carry` is 1 if the block before escapes this one's first byte, and is set for the next.
inline uint64_t escapedBytes(uint64_t backslashes, uint64_t& carry) {
    constexpr uint64_t oddBits = 0xAAAAAAAAAAAAAAAA;
    const uint64_t free = backslashes & ~carry;
    // The borrow runs through each run, and flips the odd bits' pattern in those that start on an even bit.
    const uint64_t pattern = (((free << 1U) | oddBits) - free) ^ oddBits;
    const uint64_t escaped = pattern ^ (backslashes | carry);
    carry = (pattern & backslashes) >> 63U;
    return escaped;
}

/// Source code has an escape every few dozen bytes, so the usual ones must cost no branch.
[[gnu::target("avx2,bmi")]] const char* endOfStringByBlocks(const char* at, const char* end) {
    const char* checked = at; // The end of the last escape that was looked at alone.
    uint64_t carry = 0;
    for (; end - at >= blockLength; at += blockLength) {
        const ByteClasses low = classifyHalf(at);
        const ByteClasses high = classifyHalf(at + blockLength / 2);
        const uint64_t escaped = escapedBytes(low.backslashes | high.backslashes << 32U, carry);
        uint64_t unusual =
            ((low.stops | high.stops << 32U) & ~escaped) | (escaped & ~(low.letters | high.letters << 32U));
        for (; unusual != 0; unusual &= unusual - 1) {
            const int place = std::countr_zero(unusual);
            if ((escaped >> place & 1U) == 0) {
                return at[place] == '"' ? at + place + 1 : nullptr;
            }
            if (at + place > checked) {
                checked = endOfEscape(at + place - 1, end);
            }
            if (checked == nullptr) {
                return nullptr;
            }
        }
    }
    at -= carry;
    return endOfStringByBytes(checked > at ? checked : at, end);
}

#endif

} // namespace

const char* endOfJsonString(const char* at, const char* end) {
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi")) {
        return endOfStringByBlocks(at, end);
    }
#endif
    return endOfStringByBytes(at, end);
}

} // namespace spillway::gateway
