#include "sandbox/control_plane.h"

#include "base/strings.h"
#include "base/units.h"
#include "policy/validation.h"
#include "sandbox/policy_update.h"
#include "storage/policy_json.h"

#include <QCryptographicHash>
#include <QDateTime>

#include <fmt/format.h>

namespace spillway::sandbox {
namespace {

constexpr std::string_view jsonType = "application/json";
constexpr const char* roleTooLow = "insufficient role for this resource";

void answerJson(http::Exchange& exchange, const Json& body, const http::Headers& extra = {}, int status = 200) {
    exchange.respond(status, jsonType, compactJson(body).toStdString(), extra);
}

void answerError(http::Exchange& exchange, int status, const std::string& message, const char* code = nullptr) {
    Json error{{"message", status == 400 ? "config error: " + message : message}};
    if (code != nullptr) {
        error["code"] = code;
    }
    answerJson(exchange, {{"error", error}}, {}, status);
}

QString toText(std::string_view text) {
    return QString::fromUtf8(QByteArrayView(text));
}

std::string etagOf(const ControlState& state) {
    return fmt::format("\"{}\"", state.updatedAt.time_since_epoch().count());
}

bool preconditionHolds(std::string_view ifMatch, const std::string& etag) {
    const auto tags = split(ifMatch, ",");
    return tags.empty() || std::ranges::any_of(tags, [&](std::string_view tag) { return tag == "*" || tag == etag; });
}

/// The path's text at the pattern's asterisk, empty if it has none; nothing if they do not match.
std::optional<std::string_view> matchPath(std::string_view pattern, std::string_view path) {
    const size_t star = pattern.find('*');
    if (star == std::string_view::npos) {
        return pattern == path ? std::optional<std::string_view>("") : std::nullopt;
    }
    if (path.size() < pattern.size() || !path.starts_with(pattern.substr(0, star)) ||
        !path.ends_with(pattern.substr(star + 1))) {
        return std::nullopt;
    }
    const std::string_view segment = path.substr(star, path.size() - pattern.size() + 1);
    return segment.find('/') == std::string_view::npos ? std::optional(segment) : std::nullopt;
}

Result<AuditQuery> parseAuditQuery(const http::RequestHead& request) {
    std::string faulty;
    const auto text = [&](const char* name) -> std::optional<QString> {
        const auto value = request.parameter(name);
        return value ? std::optional(toText(*value)) : std::nullopt;
    };
    const auto number = [&](const char* name) {
        const auto value = parseNumber<int64_t>(request.parameter(name).value_or(""));
        faulty = text(name) && !value ? name : faulty;
        return value;
    };
    const auto moment = [&](const char* name) {
        const QDateTime time = QDateTime::fromString(text(name).value_or(""), Qt::ISODateWithMs);
        faulty = text(name) && !time.isValid() ? name : faulty;
        return time.isValid() ? std::optional(Moment(std::chrono::milliseconds(time.toMSecsSinceEpoch())))
                              : std::nullopt;
    };
    const AuditQuery query{.limit = static_cast<int>(std::clamp<int64_t>(number("limit").value_or(100), 1, 500)),
                           .action = text("action"),
                           .targetType = text("target_type"),
                           .actor = text("actor"),
                           .start = moment("start_at"),
                           .end = moment("end_at"),
                           .cursor = number("cursor"),
                           .backwards = text("direction") == "previous",
                           .withTotal = text("include_total") == "true"};
    if (!query.backwards && text("direction").value_or("next") != "next") {
        faulty = "direction";
    }
    return faulty.empty() ? Result<AuditQuery>(query) : failure("invalid query parameter " + faulty);
}

Json ownConfig(const ControlState& state) {
    Json providers = Json::array();
    Json targets = Json::array();
    for (const QString& url : state.providerUrls) {
        const char* name = providerNames.at(providers.size());
        providers.push_back({{"name", name}, {"kind", "openai_compatible"}, {"api_base", url}});
        targets.push_back({{"provider", name}, {"weight", 1}});
    }
    return {{"server", Json{{"require_auth", false}}},
            {"providers", providers},
            {"routes", Json::array({{{"model", "demo"}, {"strategy", "round_robin"}, {"targets", targets}}})}};
}

} // namespace

void ControlPlane::handle(http::Exchange& exchange) {
    static constexpr auto routes = std::to_array<Route>({
        {"GET", "/api/v1/runtime-policy", Role::Operator, &ControlPlane::getPolicy},
        // Rolter judges the body before the role.
        {"PUT", "/api/v1/runtime-policy", Role::Viewer, &ControlPlane::putPolicy},
        {"GET", "/api/v1/rbac/effective", Role::Viewer, &ControlPlane::getEffectiveAccess},
        {"GET", "/api/v1/audit-log", Role::Operator, &ControlPlane::getAuditLog},
        {"GET", "/api/v1/cluster/nodes", Role::Operator, &ControlPlane::getNodes},
        {"PUT", "/api/v1/cluster/nodes/*/drain", Role::Operator, &ControlPlane::putDrain},
        {"DELETE", "/api/v1/cluster/nodes/*", Role::Operator, &ControlPlane::deleteNode},
        {"GET", "/api/v1/cluster/summary", Role::Viewer, &ControlPlane::getSummary},
        {"GET", "/api/v1/config", Role::Viewer, &ControlPlane::getConfig},
        {"GET", "/api/v1/version", Role::Viewer, &ControlPlane::getStatus},
        {"GET", "/api/v1/ping", Role::Nobody, &ControlPlane::getStatus},
        {"GET", "/healthz", Role::Nobody, &ControlPlane::getStatus},
        {"GET", "/readyz", Role::Nobody, &ControlPlane::getStatus},
        {"GET", "/gw/metrics", Role::Nobody, &ControlPlane::getMetrics},
        {"GET", "/internal/snapshot", Role::Nobody, &ControlPlane::getSnapshot},
    });
    const http::RequestHead& request = exchange.request();
    std::string allowed;
    for (const Route& route : routes) {
        if (const auto segment = matchPath(route.path, request.path())) {
            if (route.method == request.method || (route.method == "GET" && request.method == "HEAD")) {
                dispatch(exchange, route, toText(http::percentDecoded(*segment)));
                return;
            }
            allowed +=
                fmt::format("{}{}", allowed.empty() ? "" : ",", route.method == "GET" ? "GET,HEAD" : route.method);
        }
    }
    if (!allowed.empty()) {
        exchange.respond(405, {}, {}, {{"Allow", allowed}});
    } else if (request.path().starts_with("/api") || request.path().starts_with("/internal")) {
        answerError(exchange, 404, fmt::format("no such endpoint: {}", request.path()));
    } else {
        exchange.respond(404, {}, {});
    }
}

void ControlPlane::dispatch(http::Exchange& exchange, const Route& route, const QString& nodeId) {
    const Role role = roleOf(exchange.request());
    if (role == Role::Nobody && route.needs != Role::Nobody) {
        answerError(exchange, 401, "missing or invalid credentials");
    } else if (role < route.needs) {
        answerError(exchange, 403, roleTooLow);
    } else if (route.method != "PUT") {
        (this->*route.answer)({exchange, role, nodeId, {}});
    } else {
        exchange.collectBody(mebibyte, [this, &exchange, &route, role, nodeId](const http::Body& body) {
            (this->*route.answer)({exchange, role, nodeId, body.view()});
        });
    }
}

ControlPlane::Role ControlPlane::roleOf(const http::RequestHead& request) const {
    // Digests are compared, so the time taken tells nothing about a token.
    const auto digest = [](const QString& text) {
        return QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha256);
    };
    const QByteArray presented = digest(toText(request.headers[http::Field::Authorization]));
    const Tokens& tokens = m_store.state().tokens;
    if (presented == digest("Bearer " + tokens.superadmin)) {
        return Role::Superadmin;
    }
    if (presented == digest("Bearer " + tokens.operatorRole)) {
        return Role::Operator;
    }
    return presented == digest("Bearer " + tokens.viewer) ? Role::Viewer : Role::Nobody;
}

void ControlPlane::getPolicy(const Call& call) {
    Json document = m_store.state().document;
    document["updated_at"] = toRfc3339(m_store.state().updatedAt);
    answerJson(call.exchange, document, {{"ETag", etagOf(m_store.state())}});
}

void ControlPlane::putPolicy(const Call& call) {
    const http::Headers& headers = call.exchange.request().headers;
    const Result<PolicyUpdate> update = PolicyUpdate::parse(headers[http::Field::ContentType], call.body);
    if (!update) {
        answerError(call.exchange, 400, update.error(), "invalid_body");
    } else if (call.role < Role::Operator) {
        answerError(call.exchange, 403, roleTooLow);
    } else if (!preconditionHolds(headers["If-Match"], etagOf(m_store.state()))) {
        answerError(call.exchange, 412, "the policy has changed since it was read", "precondition_failed");
    } else if (const Result<Json> document = update->applyTo(m_store.state()); !document) {
        answerError(call.exchange, 400, document.error());
    } else if (const Result<> stored =
                   m_store.update(*document, call.role == Role::Operator ? "operator" : "superadmin");
               !stored) {
        answerError(call.exchange, 500, "store error: " + stored.error());
    } else {
        getPolicy(call);
    }
}

void ControlPlane::getEffectiveAccess(const Call& call) {
    const Json operating{"runtime_policy:read", "runtime_policy:update", "cluster_node:read",
                         "cluster_node:update", "cluster_node:delete",   "deployment_audit_log:read"};
    answerJson(call.exchange, {{"superadmin", call.role == Role::Superadmin},
                               {"role", call.role == Role::Viewer ? Json("viewer") : Json()},
                               {"deployment_role", call.role == Role::Operator ? Json("operator") : Json()},
                               {"allowed", call.role >= Role::Operator ? operating : Json::array()},
                               {"custom_roles", Json::array()},
                               {"model_policy", Json()}});
}

void ControlPlane::getAuditLog(const Call& call) {
    if (const Result<AuditQuery> query = parseAuditQuery(call.exchange.request()); !query) {
        answerError(call.exchange, 400, query.error(), "invalid_query");
    } else if (const Result<Json> page = m_store.auditPage(*query)) {
        answerJson(call.exchange, *page);
    } else {
        answerError(call.exchange, 500, "store error: " + page.error());
    }
}

void ControlPlane::getNodes(const Call& call) {
    answerJson(call.exchange, m_nodes.list(m_store.state().configVersion, currentMoment()));
}

void ControlPlane::getSummary(const Call& call) {
    answerJson(call.exchange, m_nodes.summary(m_store.state().configVersion, currentMoment()));
}

void ControlPlane::putDrain(const Call& call) {
    const JsonView draining = JsonView::parse(call.body)["draining"];
    if (!draining.isBoolean()) {
        answerError(call.exchange, 400, "invalid request body: missing field `draining`", "invalid_body");
    } else if (!m_nodes.contains(call.nodeId)) {
        answerError(call.exchange, 404, "not found: node " + call.nodeId.toStdString());
    } else if (!m_nodes.setDraining(call.nodeId, draining.boolean(), currentMoment())) {
        answerError(call.exchange, 400, "the last serving gateway cannot be drained");
    } else {
        answerJson(call.exchange, m_nodes.describe(call.nodeId, m_store.state().configVersion, currentMoment()));
    }
}

void ControlPlane::deleteNode(const Call& call) {
    if (!m_nodes.contains(call.nodeId)) {
        answerError(call.exchange, 404, "not found: node " + call.nodeId.toStdString());
        return;
    }
    m_nodes.remove(call.nodeId);
    call.exchange.respond(204, {}, {});
}

Json ControlPlane::config() const {
    const ControlState& state = m_store.state();
    Json whole = state.played.is_null() ? ownConfig(state) : state.played;
    // A bad value in a disabled field has no effect, but would make a gateway throw out the whole snapshot.
    policy::Policy served = state.policy;
    for (const policy::Problem& problem : policy::allProblems(served)) {
        served[problem.field] = policy::spec(problem.field).initial;
    }
    for (const policy::FieldSpec& field : policy::fields) {
        whole[policy::tomlSection(field.panel)][field.tomlKey] = policy::toJsonValue(field.field, served[field.field]);
    }
    return whole;
}

void ControlPlane::getConfig(const Call& call) {
    answerJson(call.exchange, config());
}

void ControlPlane::getSnapshot(const Call& call) {
    const http::RequestHead& request = call.exchange.request();
    const auto running = parseNumber<int64_t>(request.parameter("version").value_or("0"));
    if (call.role != Role::Superadmin) {
        answerError(call.exchange, 401, "missing or invalid internal token");
        return;
    }
    if (!running) {
        answerError(call.exchange, 400, "invalid query parameter version", "invalid_query");
        return;
    }
    const auto header = [&](const char* name) { return toText(request.headers[name].substr(0, 128)); };
    http::Headers extra;
    if (const QString id = header("x-rolter-node-id"); !id.isEmpty()) {
        const QString role = header("x-rolter-node-role") == "control" ? "control" : "gateway";
        extra.add("x-rolter-node-state",
                  m_nodes.heardFrom({id, role, header("x-rolter-node-build"), *running}, currentMoment()));
    }
    if (const qint64 version = m_store.state().configVersion; *running < version) {
        answerJson(call.exchange, {{"version", version}, {"format", 1}, {"config", config()}}, extra);
    } else {
        call.exchange.respond(304, {}, {}, extra);
    }
}

void ControlPlane::getMetrics(const Call& call) {
    m_metrics.answer(call.exchange);
}

void ControlPlane::getStatus(const Call& call) {
    const std::string_view path = call.exchange.request().path();
    if (path == "/healthz") {
        call.exchange.respond(200, "text/plain; charset=utf-8", "ok");
    } else if (path == "/readyz") {
        answerJson(call.exchange,
                   {{"status", "ready"}, {"checks", Json{{"database", "ok"}, {"migrations", "ok"}, {"kek", "ok"}}}});
    } else if (path == "/api/v1/ping") {
        answerJson(call.exchange, {{"pong", true}});
    } else {
        answerJson(call.exchange, {{"current", "spillway-" SPILLWAY_VERSION},
                                   {"latest", Json()},
                                   {"release_url", Json()},
                                   {"update_available", false},
                                   {"checked_at", Json()},
                                   {"enabled", false}});
    }
}

} // namespace spillway::sandbox
