#include "gateway/models/model_gateway.h"

#include "base/json.h"
#include "base/strings.h"
#include "gateway/models/canned_answer.h"
#include "gateway/models/model_request.h"
#include "metrics/page_writer.h"

namespace spillway::gateway {
namespace {

constexpr std::array<std::string_view, 8> modelPaths{"/v1/chat/completions",   "/v1/completions", "/v1/responses",
                                                     "/v1/messages",           "/v1/embeddings",  "/v1/rerank",
                                                     "/v1/images/generations", "/v1/audio/speech"};

constexpr std::string_view fakeModel = "fake-llm";
constexpr std::string_view jsonType = "application/json";

bool allowsModel(const ClientKey* key, std::string_view model) {
    return key == nullptr || key->models.empty() || std::ranges::find(key->models, model) != key->models.end();
}

ApiError errorFor(ModelField::Verdict verdict) {
    if (verdict == ModelField::Verdict::Missing) {
        return {400, "missing_required_parameter", "missing model field", "model"};
    }
    return {400, "invalid_json", "invalid json body"};
}

} // namespace

tl::expected<std::unique_ptr<ModelGateway>, http::ListenError> ModelGateway::start(http::EventLoop& loop,
                                                                                   ModelConfig config, uint64_t seed) {
    auto gateway = std::make_unique<ModelGateway>(loop, seed);
    auto server = http::Server::listen(loop, config.address, *gateway);
    if (!server) {
        return tl::unexpected(server.error());
    }
    gateway->m_server = std::move(*server);
    if (const Result<> applied = gateway->apply(std::move(config)); !applied) {
        return tl::unexpected(http::ListenError{.message = applied.error()});
    }
    return gateway;
}

ModelGateway::ModelGateway(http::EventLoop& loop, uint64_t seed) : m_loop(loop), m_random(seed), m_requests(loop) {}

ModelGateway::~ModelGateway() = default;

Result<> ModelGateway::reconfigure(ModelConfig config, int64_t version) {
    Result<> applied = apply(std::move(config));
    if (applied) {
        ++m_metrics.counts.reloads;
        m_metrics.configVersion = version;
    } else {
        countFailedReload();
    }
    return applied;
}

Result<> ModelGateway::apply(ModelConfig config) {
    auto routing = Routing::build(m_loop, std::move(config), m_metrics, m_routing.get());
    if (!routing) {
        return failure(routing.error());
    }
    m_routing = std::move(*routing);
    m_engine.configure(m_routing->engineConfig());
    m_prober.use(m_routing);
    return {};
}

Status ModelGateway::status() const {
    Status status{.requests = static_cast<uint64_t>(m_metrics.counts.requests),
                  .retries = m_engine.counters().retries,
                  .open = m_engine.counters().open};
    for (size_t index = 0; index < m_engine.config().providers.size(); ++index) {
        const engine::Provider& provider = m_engine.provider(index);
        status.upstreams.push_back({.name = provider.tracedName,
                                    .busy = provider.calling,
                                    .workers = provider.queue ? provider.queue->settings().workers : 0,
                                    .depth = provider.depth,
                                    .capacity = provider.queue ? provider.queue->settings().capacity : 0,
                                    .calls = provider.calls,
                                    .rejections = provider.rejections,
                                    .timeouts = provider.timeouts,
                                    .isUp = provider.health.isUp(),
                                    .objection = m_engine.objectionTo(provider, m_loop.now())});
    }
    return status;
}

void ModelGateway::handle(http::Exchange& exchange) {
    const http::RequestHead& request = exchange.request();
    if (std::ranges::find(modelPaths, request.path()) == modelPaths.end()) {
        serveInformation(exchange);
    } else if (request.method != std::string_view("POST")) {
        answer(exchange, 405, {}, {}, "Allow: POST\r\n");
    } else {
        exchange.collectBody(config().maxBodyBytes,
                             [this, &exchange](http::Body body) { route(exchange, std::move(body)); });
    }
}

void ModelGateway::reject(http::Exchange& exchange, const http::Rejection& rejection) {
    refuse(exchange, {rejection.status, rejection.code, rejection.message});
}

void ModelGateway::serveInformation(http::Exchange& exchange) {
    const http::RequestHead& request = exchange.request();
    const std::string_view path = request.path();
    const bool isProbe = path == "/healthz" || path == "/readyz";
    if (!isProbe && path != config().metricsPath && path != "/v1/models" && path != "/") {
        log().addAnswer(exchange.request(), 404, {}, m_loop.now());
        answer(exchange, 404, {}, {});
    } else if (request.method != "GET" && request.method != "HEAD") {
        answer(exchange, 405, {}, {}, "Allow: GET,HEAD\r\n");
    } else if (isProbe) {
        answer(exchange, 200, "text/plain; charset=utf-8", "ok");
    } else if (path == config().metricsPath) {
        answer(exchange, 200, metrics::PageWriter::contentType, metricsPage());
    } else if (path == "/") {
        // Clients tell a gateway from a control plane by this service name.
        answer(exchange, 200, jsonType,
               jsonText({{"service", "rolter-gateway"},
                         {"program", "spillway"},
                         {"version", SPILLWAY_VERSION},
                         {"health", "/healthz"},
                         {"models", "/v1/models"}}));
    } else {
        listModels(exchange);
    }
}

void ModelGateway::listModels(http::Exchange& exchange) {
    const auto key = authenticate(exchange.request());
    if (!key) {
        refuse(exchange, key.error());
        return;
    }
    Json models = Json::array();
    for (const engine::RouteConfig& route : config().engine.routes) {
        if (allowsModel(*key, route.model)) {
            models.push_back({{"id", route.model}, {"object", "model"}, {"owned_by", "rolter"}});
        }
    }
    answer(exchange, 200, jsonType, jsonText({{"object", "list"}, {"data", models}}));
}

void ModelGateway::route(http::Exchange& exchange, http::Body body) {
    ++m_metrics.counts.requests;
    const ModelField field = readModelField(body);
    if (field.verdict != ModelField::Verdict::Found) {
        refuse(exchange, errorFor(field.verdict));
    } else if (const auto key = authenticate(exchange.request()); !key) {
        refuse(exchange, key.error());
    } else if (!allowsModel(*key, field.model)) {
        refuse(exchange, {403, "model_not_allowed", "model not allowed for this key", "model"});
    } else if (const Routing::Route* route = m_routing->findRoute(field.model)) {
        const auto request = m_requests.acquire(*this);
        request->start(request, exchange, *route, std::move(body), field);
    } else if (field.model == fakeModel) {
        answerAsFakeModel(exchange, field);
    } else {
        refuse(exchange, {404, "model_not_found", "no route for model '" + printable(field.model) + "'", "model"});
    }
}

void ModelGateway::answerAsFakeModel(http::Exchange& exchange, const ModelField& field) {
    const CannedAnswer canned = cannedAnswer(exchange.request().path(), fakeModel, field.streams, field.inputs);
    std::string body;
    for (const std::string& piece : canned.pieces) {
        body += piece;
    }
    log().addAnswer(exchange.request(), 200, {}, m_loop.now());
    answer(exchange, 200, canned.contentType, body);
}

tl::expected<const ClientKey*, ApiError> ModelGateway::authenticate(const http::RequestHead& request) {
    if (!config().requiresKey) {
        return nullptr;
    }
    constexpr std::string_view scheme = "Bearer ";
    const std::string_view authorization = request.headers[http::Field::Authorization];
    const std::string_view offered = equalsIgnoringCase(authorization.substr(0, scheme.size()), scheme)
                                         ? trimmed(authorization.substr(scheme.size()))
                                         : request.headers["x-api-key"];
    if (const ClientKey* key = offered.empty() ? nullptr : m_routing->findKey(offered);
        key != nullptr && key->isValidAt(m_loop.date())) {
        return key;
    }
    ++(offered.empty() ? m_metrics.missingKeys : m_metrics.invalidKeys);
    return tl::unexpected(ApiError{401, "invalid_api_key", offered.empty() ? "missing api key" : "invalid api key"});
}

void ModelGateway::refuse(http::Exchange& exchange, const ApiError& error) {
    log().addAnswer(exchange.request(), error.status, error.code, m_loop.now());
    answer(exchange, error.status, jsonType, error.toJson());
}

void ModelGateway::startHead(http::Exchange& exchange, int status, std::string_view contentType) {
    exchange.startHead(status);
    if (!contentType.empty()) {
        exchange.addHeader("content-type", contentType);
    }
    if (const std::string_view given = exchange.request().headers[http::Field::XRequestId]; !given.empty()) {
        exchange.addHeader("x-request-id", given);
    } else {
        const auto made = makeUuid(m_idBits);
        exchange.addHeader("x-request-id", {made.data(), made.size()});
    }
}

void ModelGateway::answer(http::Exchange& exchange, int status, std::string_view contentType, std::string_view body,
                          std::string_view headerLines) {
    startHead(exchange, status, contentType);
    exchange.addHeaderLines(headerLines);
    exchange.endHead(body.size());
    exchange.write(body);
    exchange.finish();
}

void ModelGateway::startReadyCalls() {
    while (engine::Request* ready = m_engine.takeReady()) {
        static_cast<ModelRequest*>(ready)->call();
    }
}

} // namespace spillway::gateway
