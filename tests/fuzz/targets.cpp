#include "tests/fuzz/targets.h"

#include "base/strings.h"
#include "deployment/client/deployment.h"
#include "deployment/client/fleet.h"
#include "deployment/client/metrics_page.h"
#include "deployment/client/stored_policy.h"
#include "gateway/chains/advice.h"
#include "gateway/chains/forwarding.h"
#include "gateway/chains/router_table.h"
#include "gateway/models/config.h"
#include "gateway/models/model_field.h"
#include "http/dates.h"
#include "http/parser.h"
#include "policy/policy_file.h"
#include "sandbox/policy_update.h"
#include "scenario/scenario_file.h"

#include <array>
#include <stdexcept>

namespace spillway::fuzz {
namespace {

void require(bool holds, const char* property) {
    if (!holds) {
        throw std::logic_error(property);
    }
}

/// Such a file would make the parser read other files, and /dev/stdin never ends.
bool namesFiles(std::string_view input, std::string_view key) {
    return foldedName(input).find(key) != std::string::npos;
}

bool units(std::string_view input) {
    const auto duration = parseDuration(input);
    require(!duration || parseDuration(formatDuration(*duration)) == duration, "a duration reads back");
    const auto size = parseSize(input);
    require(!size || parseSize(formatSize(*size)) == size, "a size reads back");
    return duration || size;
}

bool addresses(std::string_view input) {
    const auto url = http::parseUrl(input);
    require(!url || http::parseUrl(url->origin()).has_value(), "an origin reads back");
    const bool others = http::parseAddress(input) || http::Subnet::parse(input);
    return deployment::parseBaseUrl(QString::fromUtf8(QByteArrayView(input))) || url || others;
}

bool retryAfter(std::string_view input) {
    const auto wait = http::parseRetryAfter(input, std::chrono::sys_days(std::chrono::year(2020) / 1 / 1));
    require(!wait || (*wait >= Duration::zero() && *wait <= std::chrono::days(365)), "a hint is bounded");
    return wait.has_value();
}

/// The body of the first message, read in pieces of that size; nothing unless the message is whole.
template <typename Head>
std::optional<std::string> bodyOf(std::string_view wire, size_t pieceSize) {
    http::Parser<Head> parser;
    std::string pending;
    std::string body;
    while (!parser.isDone()) {
        const http::Token token = parser.next(pending);
        body += token.data;
        pending.erase(0, token.used);
        if (token.kind == http::Token::Kind::NeedMore && !wire.empty()) {
            pending += wire.substr(0, pieceSize);
            wire.remove_prefix(std::min(pieceSize, wire.size()));
        } else if (token.kind != http::Token::Kind::Head && token.kind != http::Token::Kind::Body) {
            return std::nullopt;
        }
    }
    for (const http::Header header : parser.head().headers) {
        require(header.value.find_first_of("\r\n") == std::string_view::npos, "a header is one line");
    }
    if constexpr (std::is_same_v<Head, http::RequestHead>) {
        const http::RequestHead& head = parser.head();
        require(head.parameter("b").value_or("").size() <= head.target.size(), "decoding does not lengthen");
        const std::string client = gateway::clientIp(head, "127.0.0.1", {http::Subnet::parse("127.0.0.0/8").value()});
        require(!client.empty() && client.find(',') == std::string::npos, "a client is one address");
    }

    return body;
}

template <typename Head>
bool message(std::string_view input) {
    const auto whole = bodyOf<Head>(input, input.size());
    const auto dripped = bodyOf<Head>(input, 1);
    require(!whole || !dripped || whole == dripped, "framing does not depend on how a message arrives");
    return whole && dripped;
}

bool modelField(std::string_view input) {
    http::Body body;
    require(body.append(input, input.size()), "a small body fits");
    const gateway::ModelField field = gateway::readModelField(body);
    const bool found = field.verdict == gateway::ModelField::Verdict::Found;
    require(!found || parseJson(field.written).value().text == field.model, "the model is replaced where it stands");
    return found;
}

bool policyFile(std::string_view input) {
    const auto file = policy::parsePolicyFile(input);
    if (file) {
        const policy::Policy policy = policy::Policy().with(file->patch);
        require(policy::Policy().with(policy::parsePolicyFile(toJson(policy)).value().patch) == policy,
                "a policy reads back");
    }
    const bool stored = deployment::parseStoredPolicy(QByteArrayView(input).toByteArray()).has_value();
    return sandbox::PolicyUpdate::parse("application/json", input) || stored || file;
}

bool rolterToml(std::string_view input) {
    return !namesFiles(input, "cabundles") && (gateway::parseRolterToml(input) || gateway::parseSnapshot(input));
}

bool chain(std::string_view input) {
    if (namesFiles(input, "cafile")) {
        return false;
    }
    const auto config = gateway::parseChainConfig(input);
    if (config) {
        gateway::warningsAbout(*config);
        require(gateway::outlookOf(*config).size() == config->routers.size(), "each router has an outlook");
        const auto router = gateway::RouterTable(*config, 0).find("a.test", input.substr(input.rfind('\n') + 1));
        require(router.value_or(0) < config->routers.size(), "a match is a router");
    }
    return config.has_value();
}

bool scenario(std::string_view input) {
    if (namesFiles(input, "trace")) {
        return false;
    }
    const auto read = lab::parseScenario(input);
    require(!read || lab::parseScenario(lab::toYaml(*read)) == read, "a scenario reads back");
    return read.has_value();
}

bool trace(std::string_view input) {
    const auto read = lab::parseTrace(input);
    require(!read || std::ranges::is_sorted(read->rows, {}, &lab::TraceRow::at), "rows are in order of time");
    return read.has_value();
}

bool metrics(std::string_view input) {
    return spillway::metrics::readPage(input).has_value();
}

bool fleet(std::string_view input) {
    const QByteArray answer = QByteArrayView(input).toByteArray();
    deployment::parseAccess(answer, true);
    deployment::trippedBreakersIn(JsonView::parse(answer));
    return deployment::parseTopology(answer).has_value() || deployment::parseGateways(answer).has_value();
}

constexpr std::array allTargets{
    Target{"units", units, "1m30.5s"},
    Target{"addresses", addresses, "https://[::1]:8443/a%20b?c"},
    Target{"retry-after", retryAfter, "Sunday, 06-Nov-94 08:49:37 GMT"},
    Target{"request", message<http::RequestHead>,
           "POST http://h/a?b HTTP/1.1\r\nHost: h\r\nX-Forwarded-For: ::1\r\nConnection: x\r\nTransfer-Encoding: "
           "chunked\r\n\r\n1;e\r\na\r\n0\r\nT: 1\r\n\r\n"},
    Target{"response", message<http::ResponseHead>, "HTTP/1.1 200 OK\r\nContent-Length: 2\r\nX: a\r\n\r\nok"},
    Target{"model-field", modelField, R"({"input":[{"model":"\\"}],"model" : "a\u0062","stream":true})"},
    Target{"policy", policyFile, R"({"queue_workers":3,"queue_backpressure":"block","queue_enabled":true})"},
    Target{"rolter-toml", rolterToml,
           "queue = {workers = 2}\n[[providers]]\nname = 'a'\nkind = 'openai'\napi_base = 'http://a'\n"
           "[[routes]]\nmodel = 'm'\nstrategy = 'random'\ntargets = [{provider = 'a', weight = 2}]\n"},
    Target{"chain", chain,
           "server:\n http:\n  middlewares:\n   r: {retry: {attempts: 3, statuses: '429, 500-599', max_interval: 1m}}\n"
           "   t: &t {timeout: {duration: 1s}}\n   s: {service: {loadbalancer: {servers: 'http://a'}}}\n"
           "  routers:\n   x: {host: '*.test', path: ['/a/{id}/*'], middlewares: [r, t, s]}\n#/a/1/b"},
    Target{"scenario", scenario,
           "version: 1\nduration: 10m\ntraffic: [{model: m, rate: [{at: 0s, rate: 4}]}]\nroutes: {m: [p]}\nproviders:\n"
           " p: {headers_after: {median: 1s, p99: 4s}, faults: [{from: 3m, to: 5m, share: 0.5, status: 503}]}\n"
           "objective: {success: 0.99, p99: 5s}\n"},
    Target{"trace-csv", trace,
           "TIMESTAMP,ContextTokens\r\n2023-11-16 18:17:03.9799600,12\r\n2023-11-16 18:17:04,\"3\""},
    Target{"trace-json", trace, "{\"timestamp\":0,\"input_length\":5}\n{\"timestamp\":20,\"output_length\":1}\n"},
    Target{"fleet", fleet,
           R"({"providers":[{"name":"a"}],"routes":[{"model":"m","targets":[{"provider":"a","weight":2}]}]})"},
    Target{"metrics", metrics,
           "# TYPE rolter_requests_total counter\nrolter_requests_total 4\n"
           "rolter_request_latency_ms_bucket{model=\"a\\\"\",le=\"10\"} 2\nrolter_provider_inflight{provider=\"p\"} "
           "1e0\n"},
};

} // namespace

std::span<const Target> targets() {
    return allTargets;
}

} // namespace spillway::fuzz
