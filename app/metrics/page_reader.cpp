#include "metrics/page_reader.h"

#include "base/strings.h"
#include "metrics/series.h"

#include <cmath>

namespace spillway::metrics {
namespace {

/// Takes the labels after the opening brace off `rest`. Their text may hold braces, commas and escaped quotes.
bool takeLabels(std::string_view& rest, Sample& sample) {
    for (size_t open = rest.find_first_of("\"}"); open != std::string_view::npos; open = rest.find_first_of("\"}")) {
        if (rest[open] == '}') {
            rest.remove_prefix(open + 1);
            return true;
        }
        std::string text;
        size_t close = open + 1;
        for (; close < rest.size() && rest[close] != '"'; ++close) {
            const bool isEscape = rest[close] == '\\' && close + 1 < rest.size();
            close += isEscape ? 1 : 0;
            text += isEscape && rest[close] == 'n' ? '\n' : rest[close];
        }
        if (close >= rest.size()) {
            break;
        }
        const size_t keyStart = rest.find_first_not_of(", \t");
        if (std::string* label = sample.label(trimmed(rest.substr(keyStart, rest.find('=') - keyStart)))) {
            *label = std::move(text);
        }
        rest.remove_prefix(close + 1);
    }
    return false;
}

/// name{label="text",…} value [timestamp]
std::optional<Sample> parseSample(std::string_view line) {
    Sample sample{.name = line.substr(0, line.find_first_of("{ \t"))};
    std::string_view rest = trimmed(line.substr(sample.name.size()));
    if (rest.starts_with('{')) {
        rest.remove_prefix(1);
        if (!takeLabels(rest, sample)) {
            return std::nullopt;
        }
        rest = trimmed(rest);
    }
    sample.value = parseNumber<double>(rest.substr(0, rest.find_first_of(" \t"))).value_or(-1);
    return sample;
}

/// A page's buckets each hold those before them, so a value adds to its bucket and takes from the next.
void takeInto(Histogram& histogram, std::string_view suffix, const Sample& sample) {
    const auto& bounds = Histogram::boundsMs;
    if (suffix == "_sum") {
        histogram.sumMs += sample.value;
    } else if (suffix == "_bucket" && sample.le == "+Inf") {
        histogram.counts.back() += sample.value;
    } else if (const auto* bound = std::ranges::find(bounds, parseNumber<double>(sample.le));
               suffix == "_bucket" && bound != bounds.end()) {
        histogram.counts[bound - bounds.begin()] += sample.value;
        histogram.counts[bound - bounds.begin() + 1] -= sample.value;
    }
}

} // namespace

std::string* Sample::label(std::string_view key) {
    for (const auto& [known, text] : {std::pair{"le", &le},
                                      {"model", &model},
                                      {"provider", &provider},
                                      {"target", &target},
                                      {"outcome", &outcome}}) {
        if (key == known) {
            return text;
        }
    }
    return nullptr;
}

void PageBuilder::declare(std::string_view name) {
    m_page.counts.showsQueues = m_page.counts.showsQueues || name == series::busy;
    m_page.countsRejectedRequests = m_page.countsRejectedRequests || name == series::rejected;
}

void PageBuilder::take(const Sample& sample) {
    if (!std::isfinite(sample.value) || sample.value < 0) {
        return;
    }
    const std::string_view name = sample.name;
    Counts& counts = m_page.counts;
    declare(name);
    if (name.starts_with(series::latency)) {
        takeInto(counts.routes[sample.model].latency, name.substr(series::latency.size()), sample);
    } else if (name.starts_with(series::firstByte)) {
        takeInto(counts.routes[sample.model].firstByte, name.substr(series::firstByte.size()), sample);
    } else if (name.starts_with(series::waits)) {
        takeInto(counts.queues[sample.provider].waits, name.substr(series::waits.size()), sample);
    } else if (name == series::targets) {
        TargetCounts& target = counts.targets[{sample.provider, sample.target}];
        (sample.outcome == "ok" ? target.ok : target.errors) += sample.value;
    } else if (name == series::waiting) {
        counts.queues[sample.provider].waiting.last += sample.value;
    } else if (name == series::busy) {
        counts.queues[sample.provider].busy.last += sample.value;
    } else if (name == series::open) {
        counts.open.last += sample.value;
    } else if (name == series::configVersion) {
        m_page.configVersion = sample.value;
    } else if (const auto* counter = std::ranges::find(series::counters, name, &series::Counter::name);
               counter != series::counters.end()) {
        counts.*counter->count += sample.value;
        m_hasRequests = m_hasRequests || counter->count == &Counts::requests;
    }
}

std::optional<Page> PageBuilder::finish() && {
    m_page.counts.hidesQueues = !m_page.counts.showsQueues;
    return m_hasRequests ? std::optional(std::move(m_page)) : std::nullopt;
}

std::optional<Page> readPage(std::string_view text) {
    constexpr std::string_view declaration = "# TYPE ";
    PageBuilder builder;
    for (const std::string_view line : split(text, "\n")) {
        if (line.starts_with(declaration)) {
            const std::string_view rest = line.substr(declaration.size());
            builder.declare(rest.substr(0, rest.find(' ')));
        } else if (const auto sample = line.starts_with("rolter_") ? parseSample(line) : std::nullopt) {
            builder.take(*sample);
        }
    }
    return std::move(builder).finish();
}

} // namespace spillway::metrics
