#include "metrics/page_writer.h"

#include "metrics/series.h"

#include <fmt/format.h>

#include <functional>

namespace spillway::metrics {

std::string PageWriter::label(std::string_view name, std::string_view value) {
    std::string text = std::string(name) + "=\"";
    for (const char letter : value) {
        if (letter == '\\' || letter == '"' || letter == '\n') {
            text += '\\';
        }
        text += letter == '\n' ? 'n' : letter;
    }
    return text + '"';
}

PageWriter& PageWriter::family(std::string_view name, std::string_view help) {
    m_family = name;
    std::string_view type = name.ends_with("_ms") ? "histogram" : "gauge";
    if (name.ends_with("_total")) {
        type = "counter";
    }
    m_text += fmt::format("# HELP {0} {1}\n# TYPE {0} {2}\n", name, help, type);
    return *this;
}

void PageWriter::sample(const Histogram& histogram, std::string_view labels) {
    // As in Rolter, a labelled series appears on first use.
    if (histogram.count() <= 0) {
        return;
    }
    double count = 0;
    for (size_t bucket = 0; bucket < Histogram::bucketCount; ++bucket) {
        const bool isLast = bucket == Histogram::boundsMs.size();
        const std::string bound = isLast ? "+Inf" : fmt::format("{}", Histogram::boundsMs[bucket]);
        line("_bucket", std::string(labels) + ',' + label("le", bound), count += histogram.counts[bucket]);
    }
    line("_sum", labels, histogram.sumMs);
    line("_count", labels, count);
}

void PageWriter::add(const Counts& counts) {
    for (const series::Counter& counter : series::counters) {
        if (!counter.help.empty()) {
            family(counter.name, counter.help).sample(counts.*counter.count);
        }
    }
    family(series::open, "Requests whose caller is waiting").sample(counts.open.last);
    family(series::targets, "Requests by target and outcome");
    for (const auto& [name, target] : counts.targets) {
        const std::string labels = label("provider", name.provider) + ',' + label("target", name.upstreamModel) + ',';
        sample(target.ok, labels + label("outcome", "ok"));
        sample(target.errors, labels + label("outcome", "error"));
    }
    const auto addEach = [this](const auto& entries, std::string_view key, auto valueOf) {
        for (const auto& [name, entry] : entries) {
            sample(std::invoke(valueOf, entry), label(key, name));
        }
    };
    family(series::latency, "From arrival to the last byte");
    addEach(counts.routes, "model", &RouteCounts::latency);
    family(series::firstByte, "From arrival to the first byte of the body");
    addEach(counts.routes, "model", &RouteCounts::firstByte);
    if (counts.showsQueues) {
        family(series::waiting, "Requests waiting for a worker, blocked ones included");
        addEach(counts.queues, "provider", [](const QueueCounts& queue) { return queue.waiting.last; });
        family(series::busy, "Calls awaiting response headers");
        addEach(counts.queues, "provider", [](const QueueCounts& queue) { return queue.busy.last; });
        family(series::waits, "From joining the queue to getting a worker");
        addEach(counts.queues, "provider", &QueueCounts::waits);
    }
}

void PageWriter::line(std::string_view suffix, std::string_view labels, double value) {
    m_text += labels.empty() ? fmt::format("{}{} {}\n", m_family, suffix, value)
                             : fmt::format("{}{}{{{}}} {}\n", m_family, suffix, labels, value);
}

} // namespace spillway::metrics
