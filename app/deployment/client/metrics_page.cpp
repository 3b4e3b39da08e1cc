#include "deployment/client/metrics_page.h"

#include "base/strings.h"
#include "deployment/client/background.h"
#include "deployment/client/usage.h"
#include "deployment/client/wording.h"

#include <cmath>
#include <map>
#include <unordered_map>

namespace spillway::deployment {
namespace {

using Series = MetricsPage::Value MetricsPage::*;

Series seriesNamed(std::string_view name) {
    static const std::unordered_map<std::string_view, Series> known{
        {"rolter_requests_total", &MetricsPage::requests},
        {"rolter_retries_total", &MetricsPage::retries},
        {"rolter_provider_queue_rejections_total", &MetricsPage::rejections},
        {"rolter_provider_queue_timeouts_total", &MetricsPage::queueTimeouts},
        {"rolter_upstream_errors_total", &MetricsPage::upstreamErrors},
        {"rolter_auth_failures_total", &MetricsPage::denials},
        {"rolter_budget_blocks_total", &MetricsPage::denials},
        {"rolter_unpriced_blocks_total", &MetricsPage::denials},
        {"rolter_rate_limit_blocks_total", &MetricsPage::denials},
        {"rolter_guardrail_blocks_total", &MetricsPage::denials},
        {"rolter_client_disconnects_total", &MetricsPage::disconnects},
        {"rolter_config_reloads_total", &MetricsPage::reloads},
        {"rolter_inflight_requests", &MetricsPage::inFlight},
        {"rolter_provider_queue_depth", &MetricsPage::queueDepth},
        {"rolter_provider_inflight", &MetricsPage::busyWorkers},
        {"rolter_config_version", &MetricsPage::configVersion}};
    const auto found = known.find(name);
    return found != known.end() ? found->second : nullptr;
}

void addTo(MetricsPage::Value& total, double value) {
    total = total.value_or(0) + value;
}

/// One sample: name{label="text",…} value [timestamp]
struct SampleLine {
    std::string_view name;
    std::string_view le;
    std::string_view outcome;
    std::string_view provider;
    std::string_view model;
    double value = 0;
};

/// Takes the labels after the opening brace off `rest`. Their text may hold braces, commas and escaped quotes.
bool takeLabels(std::string_view& rest, SampleLine& sample) {
    for (size_t open = rest.find_first_of("\"}"); open != std::string_view::npos; open = rest.find_first_of("\"}")) {
        if (rest[open] == '}') {
            rest.remove_prefix(open + 1);
            return true;
        }
        size_t close = open + 1;
        while (close < rest.size() && rest[close] != '"') {
            close += rest[close] == '\\' ? 2 : 1;
        }
        if (close >= rest.size()) {
            break;
        }
        const size_t keyStart = rest.find_first_not_of(", \t");
        const std::string_view key = trimmed(rest.substr(keyStart, rest.find('=') - keyStart));
        const std::string_view text = rest.substr(open + 1, close - open - 1);
        if (key == "le") {
            sample.le = text;
        } else if (key == "outcome") {
            sample.outcome = text;
        } else if (key == "provider") {
            sample.provider = text;
        } else if (key == "model") {
            sample.model = text;
        }
        rest.remove_prefix(close + 1);
    }
    return false;
}

std::optional<SampleLine> parseSampleLine(std::string_view line) {
    SampleLine sample{.name = line.substr(0, line.find_first_of("{ \t"))};
    std::string_view rest = trimmed(line.substr(sample.name.size()));
    if (rest.starts_with('{')) {
        rest.remove_prefix(1);
        if (!takeLabels(rest, sample)) {
            return std::nullopt;
        }
        rest = trimmed(rest);
    }
    sample.value = parseNumber<double>(rest.substr(0, rest.find_first_of(" \t"))).value_or(-1);
    return std::isfinite(sample.value) && sample.value >= 0 ? std::optional(sample) : std::nullopt;
}

/// A label's text as the config spells it.
QString labelName(std::string_view text) {
    std::string plain;
    for (size_t index = 0; index < text.size(); ++index) {
        const bool isEscape = text[index] == '\\';
        index += isEscape ? 1 : 0;
        plain += isEscape && text[index] == 'n' ? '\n' : text[index];
    }
    return outsideText(QString::fromStdString(plain));
}

class PageReader {
public:
    /// Labelled samples appear on first use, so a declared series without any is zero, not missing.
    void declare(std::string_view name) {
        if (name == "rolter_provider_queue_depth" || name == "rolter_provider_inflight") {
            addTo(m_page.*seriesNamed(name), 0);
        } else if (name == "rolter_target_requests_total") {
            addTo(m_page.targetSuccesses, 0);
            addTo(m_page.targetErrors, 0);
        } else if (name == "rolter_request_latency_ms") {
            m_latencyDeclared = true;
        } else if (name == "rolter_rejected_requests_total") {
            m_page.countsRejectedRequests = true;
        }
    }

    void take(const SampleLine& sample) {
        declare(sample.name);
        if (const Series series = seriesNamed(sample.name)) {
            addTo(m_page.*series, sample.value);
            if (series == &MetricsPage::queueDepth || series == &MetricsPage::busyWorkers) {
                Usage::Provider& use = m_providers[sample.provider];
                (series == &MetricsPage::queueDepth ? use.depth : use.busy) += sample.value;
            }
        } else if (sample.name == "rolter_target_requests_total") {
            addTo(sample.outcome == "ok" ? m_page.targetSuccesses : m_page.targetErrors, sample.value);
            Usage::Provider& use = m_providers[sample.provider];
            (sample.outcome == "ok" ? use.succeeded : use.failed) += sample.value;
        } else if (sample.name == "rolter_request_latency_ms_bucket") {
            if (const auto bucket = bucketOf(sample)) {
                addTo(m_page.latency[*bucket], sample.value);
            }
        } else {
            takeUsage(sample);
        }
    }

    MetricsPage finish() {
        if (m_latencyDeclared && !m_page.latency.back()) {
            m_page.latency.fill(0.0);
        }
        m_page.waitsBehindOneCall = std::ranges::any_of(
            m_providers, [](const auto& provider) { return provider.second.busy == 1 && provider.second.depth > 0; });
        m_page.usage = finishUsage();
        return m_page;
    }

private:
    struct ModelSeries {
        Usage::Model use;
        /// Requests in each bucket and those before it.
        std::array<double, latencyBuckets> firstByte{};
    };

    static std::optional<size_t> bucketOf(const SampleLine& sample) {
        const auto* const bound = std::ranges::find(latencyBounds, parseNumber<double>(sample.le).value_or(0));
        return bound != latencyBounds.end() || sample.le == "+Inf"
                   ? std::optional<size_t>(bound - latencyBounds.begin())
                   : std::nullopt;
    }

    void takeUsage(const SampleLine& sample) {
        if (sample.name == "rolter_request_ttft_ms_bucket") {
            if (const auto bucket = bucketOf(sample)) {
                m_models[sample.model].firstByte[*bucket] += sample.value;
            }
        } else if (sample.name == "rolter_request_ttft_ms_sum") {
            m_models[sample.model].use.firstByteMs += sample.value;
        } else if (sample.name == "rolter_request_latency_ms_sum") {
            m_models[sample.model].use.latencyMs += sample.value;
        } else if (sample.name == "rolter_request_latency_ms_count") {
            m_models[sample.model].use.ended += sample.value;
        } else if (sample.name == "rolter_provider_queue_wait_ms_sum") {
            m_providers[sample.provider].waitMs += sample.value;
        } else if (sample.name == "rolter_provider_queue_wait_ms_count") {
            m_providers[sample.provider].waits += sample.value;
        } else if (sample.name == "rolter_cache_hits_total" || sample.name == "rolter_semantic_cache_hits_total") {
            m_cacheHits += sample.value;
        }
    }

    [[nodiscard]] std::shared_ptr<const Usage> finishUsage() const {
        auto usage = std::make_shared<Usage>(
            Usage{.timesWaits = m_page.busyWorkers.has_value(),
                  .arrived = m_page.requests.value_or(0) - m_page.denials.value_or(0) - m_cacheHits,
                  .retries = m_page.retries.value_or(0),
                  .shed = m_page.rejections.value_or(0) + m_page.queueTimeouts.value_or(0),
                  .shedAfterWaiting = m_page.queueTimeouts.value_or(0)});
        for (const auto& [name, use] : m_providers) {
            usage->providers[labelName(name)] = use;
        }
        for (const auto& [name, series] : m_models) {
            Usage::Model& use = usage->models[labelName(name)] = series.use;
            for (size_t bucket = 0; bucket < latencyBuckets; ++bucket) {
                const double lower = bucket > 0 ? static_cast<double>(latencyBounds[bucket - 1]) : 0;
                const double upper =
                    bucket < latencyBounds.size() ? static_cast<double>(latencyBounds[bucket]) : HUGE_VAL;
                if (const double count = series.firstByte[bucket] - (bucket > 0 ? series.firstByte[bucket - 1] : 0);
                    count > 0) {
                    use.firstByte[{lower, upper}] = count;
                }
            }
        }
        return usage;
    }

    MetricsPage m_page;
    std::map<std::string_view, Usage::Provider> m_providers;
    std::map<std::string_view, ModelSeries> m_models;
    double m_cacheHits = 0;
    bool m_latencyDeclared = false;
};

} // namespace

Outcome<MetricsPage> parseMetricsPage(std::string_view text) {
    constexpr std::string_view declaration = "# TYPE ";
    PageReader reader;
    while (!text.empty()) {
        const size_t end = std::min(text.find('\n'), text.size() - 1);
        const std::string_view line = trimmed(text.substr(0, end + 1));
        text.remove_prefix(end + 1);
        if (line.starts_with(declaration)) {
            const std::string_view rest = line.substr(declaration.size());
            reader.declare(rest.substr(0, rest.find(' ')));
        } else if (const auto sample = line.starts_with("rolter_") ? parseSampleLine(line) : std::nullopt) {
            reader.take(*sample);
        }
    }
    MetricsPage page = reader.finish();
    if (!page.requests) {
        return failed(Error::Kind::NotRolter,
                      Tr::tr("The page has no rolter_requests_total, so it is not a Rolter gateway's metrics."));
    }
    return page;
}

QList<QUrl> metricsPages(const Api& api) {
    return api.deployment().gateways.isEmpty() ? QList{api.relayedMetrics()} : api.deployment().gateways;
}

void fetchMetricsPage(Api& api, const QUrl& url, const Reply<MetricsPage>& reply) {
    const bool relayed = url == api.page("/gw/metrics");
    api.call(
        {.url = url, .credential = relayed ? Request::Credential::Token : Request::Credential::None},
        {&api, [&api, relayed, reply](const Outcome<Answer>& answer) {
             if (answer) {
                 inBackground(
                     &api,
                     [body = answer->body] { return parseMetricsPage(std::string_view(body.data(), body.size())); },
                     reply);
                 return;
             }
             Error error = answer.error();
             if (relayed && (error.status == 502 || error.status == 404)) {
                 error.message = Tr::tr("The control plane does not relay a gateway's metrics (HTTP %1). Add your "
                                        "gateways' addresses to this deployment.")
                                     .arg(error.status);
             } else if (!relayed && error.kind == Error::Kind::SignInNeeded) {
                 error.message = Tr::tr("The metrics page asks for credentials, and Spillway sends a gateway none.");
             }
             reply.fail(error);
         }});
}

} // namespace spillway::deployment
