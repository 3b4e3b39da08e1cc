#include "cli/option_values.h"

#include "base/strings.h"
#include "base/units.h"

namespace spillway::cli {

OrExit<uint64_t> wholeOption(const char* name, const std::optional<std::string>& text, uint64_t min, uint64_t max,
                             uint64_t usual) {
    const std::optional<uint64_t> number = text ? parseNumber<uint64_t>(*text) : usual;
    if (number >= min && number <= max) {
        return *number;
    }
    return tl::unexpected(
        stop(Exit::BadInput, Tr::tr("%1: Enter a whole number from %2 to %3.").arg(name).arg(min).arg(max)));
}

OrExit<double> factorOption(const char* name, const std::optional<std::string>& text) {
    const std::optional<double> factor = text ? parseNumber<double>(*text) : 1;
    if (factor >= 0.0001 && factor <= 10'000) {
        return *factor;
    }
    return tl::unexpected(stop(Exit::BadInput, Tr::tr("%1: Enter a factor from 0.0001 to 10000.").arg(name)));
}

OrExit<Duration> timeOption(const char* name, const std::optional<std::string>& text, Duration usual, Duration most) {
    const Result<Duration> time = text ? parseDuration(*text) : usual;
    if (!time) {
        return tl::unexpected(stop(Exit::BadInput, std::string(name) + ": " + time.error()));
    }
    if (*time > most) {
        return tl::unexpected(
            stop(Exit::BadInput,
                 Tr::tr("%1: Enter a time of up to %2.").arg(name, QString::fromStdString(formatDuration(most)))));
    }
    return *time;
}

} // namespace spillway::cli
