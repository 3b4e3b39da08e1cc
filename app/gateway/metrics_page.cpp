#include "gateway/metrics_page.h"

#include <fmt/core.h>

namespace spillway::gateway {

std::string MetricsPage::label(std::string_view name, std::string_view value) {
    std::string text = std::string(name) + "=\"";
    for (const char letter : value) {
        if (letter == '\\' || letter == '"' || letter == '\n') {
            text += '\\';
        }
        text += letter == '\n' ? 'n' : letter;
    }
    return text + '"';
}

MetricsPage& MetricsPage::family(std::string_view name, std::string_view help) {
    m_family = name;
    std::string_view type = name.ends_with("_ms") ? "histogram" : "gauge";
    if (name.ends_with("_total")) {
        type = "counter";
    }
    m_text += fmt::format("# HELP {0} {1}\n# TYPE {0} {2}\n", name, help, type);
    return *this;
}

void MetricsPage::sample(const Histogram& histogram, std::string_view labels) {
    // As in Rolter, a labelled series appears on first use.
    if (histogram.m_counts == Histogram().m_counts) {
        return;
    }
    uint64_t count = 0;
    for (size_t bucket = 0; bucket < histogram.m_counts.size(); ++bucket) {
        count += histogram.m_counts[bucket];
        const bool isLast = bucket == Histogram::boundsMs.size();
        line("_bucket",
             fmt::format("{},le=\"{}\"", labels, isLast ? "+Inf" : std::to_string(Histogram::boundsMs[bucket])),
             std::to_string(count));
    }
    line("_sum", labels, fmt::format("{:.3f}", histogram.m_sumMs));
    line("_count", labels, std::to_string(count));
}

void MetricsPage::line(std::string_view suffix, std::string_view labels, std::string_view value) {
    m_text += labels.empty() ? fmt::format("{}{} {}\n", m_family, suffix, value)
                             : fmt::format("{}{}{{{}}} {}\n", m_family, suffix, labels, value);
}

} // namespace spillway::gateway
