#pragma once

#include "metrics/counts.h"

#include <string_view>

namespace spillway::metrics {

/// One read of a gateway's /metrics.
struct Page {
    /// Since the gateway started.
    Counts counts;
    std::optional<double> configVersion;
    /// It has the series that came after the repair of the worker defect.
    bool countsRejectedRequests = false;
};

/// One value of a series, with the labels that matter here, unescaped.
struct Sample {
    std::string_view name;
    std::string le;
    std::string outcome;
    std::string provider;
    std::string target;
    std::string model;
    double value = 0;

    /// Where that label's text goes, or null if it does not matter.
    std::string* label(std::string_view key);
};

/// Builds a page from samples in any order, be they lines of text or Prometheus's answers. It sums over other labels.
class PageBuilder {
public:
    /// A series that exists, even if it has no sample yet.
    void declare(std::string_view name);
    void take(const Sample& sample);
    /// Nothing without the count of requests, which every Rolter gateway has.
    std::optional<Page> finish() &&;

private:
    Page m_page;
    bool m_hasRequests = false;
};

/// Reads Prometheus's text format. Nothing if it is not a Rolter gateway's page.
std::optional<Page> readPage(std::string_view text);

} // namespace spillway::metrics
