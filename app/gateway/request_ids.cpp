#include "gateway/request_ids.h"

#include <random>
#include <span>
#include <string_view>

namespace spillway::gateway {
namespace {

/// Fills `digits` with the low end of `bits`, most significant first.
template <unsigned BitsPerDigit>
void spell(std::span<char> digits, uint64_t bits, std::string_view alphabet) {
    for (auto digit = digits.rbegin(); digit != digits.rend(); ++digit, bits >>= BitsPerDigit) {
        *digit = alphabet[bits & ((1U << BitsPerDigit) - 1)];
    }
}

} // namespace

uint64_t freshSeed() {
    std::random_device device;
    return uint64_t{device()} << 32U | device();
}

std::array<char, 36> makeUuid(engine::Random& random) {
    constexpr std::string_view hex = "0123456789abcdef";
    std::array<char, 36> id{};
    spell<4>(std::span(id).first(16), random(), hex);
    spell<4>(std::span(id).subspan(16, 16), random(), hex);
    spell<4>(std::span(id).last(4), random(), hex);
    id[8] = id[13] = id[18] = id[23] = '-';
    id[14] = '4';
    id[19] = hex[8 + random() % 4];
    return id;
}

std::array<char, 26> makeUlid(engine::Random& random, std::chrono::system_clock::time_point now) {
    constexpr std::string_view base32 = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
    const auto milliseconds = std::chrono::floor<std::chrono::milliseconds>(now.time_since_epoch());
    std::array<char, 26> id{};
    spell<5>(std::span(id).first(10), static_cast<uint64_t>(milliseconds.count()), base32);
    spell<5>(std::span(id).subspan(10, 8), random(), base32);
    spell<5>(std::span(id).last(8), random(), base32);
    return id;
}

} // namespace spillway::gateway
