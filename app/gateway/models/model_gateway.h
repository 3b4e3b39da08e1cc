#pragma once

#include "gateway/gateway.h"
#include "gateway/models/errors.h"
#include "gateway/models/model_field.h"
#include "gateway/models/prober.h"
#include "gateway/models/routing.h"
#include "gateway/request_ids.h"
#include "gateway/request_pool.h"
#include "http/server.h"

namespace spillway::gateway {

class ModelRequest;

/// Serves model routes as Rolter's gateway does: it checks and routes each request, and the engine decides the rest.
class ModelGateway final : public Gateway, private http::Service {
public:
    /// Listens on config.address. `seed` gives the jitter and the random picks.
    static tl::expected<std::unique_ptr<ModelGateway>, http::ListenError>
    start(http::EventLoop& loop, ModelConfig config, uint64_t seed = freshSeed());

    ModelGateway(http::EventLoop& loop, uint64_t seed);
    ~ModelGateway() override;
    ModelGateway(const ModelGateway&) = delete;
    ModelGateway& operator=(const ModelGateway&) = delete;

    /// Takes effect at once and loses no request; the address stays. After a failure the old configuration runs on.
    Result<> reconfigure(ModelConfig config, int64_t version = 0);
    /// Counts a configuration that could not be fetched or read.
    void countFailedReload() { ++m_metrics.reloadFailures; }

    [[nodiscard]] const ModelConfig& config() const { return m_routing->config(); }
    /// Of the snapshot in use; 0 before the first.
    [[nodiscard]] int64_t configVersion() const { return m_metrics.configVersion; }
    [[nodiscard]] const engine::Engine& engine() const { return m_engine; }
    [[nodiscard]] std::string metricsPage() const { return m_metrics.page(m_engine); }

    [[nodiscard]] std::vector<http::Address> addresses() const override { return {m_server->address()}; }
    [[nodiscard]] Status status() const override;
    void drain(std::function<void()> done) override { m_server->drain(std::move(done)); }

private:
    friend class ModelRequest;

    void handle(http::Exchange& exchange) override;
    void reject(http::Exchange& exchange, const http::Rejection& rejection) override;

    Result<> apply(ModelConfig config);
    void serveInformation(http::Exchange& exchange);
    void listModels(http::Exchange& exchange);
    void route(http::Exchange& exchange, http::Body body);
    void answerAsFakeModel(http::Exchange& exchange, const ModelField& field);
    /// The caller's key, null where none is needed.
    tl::expected<const ClientKey*, ApiError> authenticate(const http::RequestHead& request);

    /// Refuses a request that reached no route, and logs it.
    void refuse(http::Exchange& exchange, const ApiError& error);

    /// Every response starts here, to get its request id.
    void startHead(http::Exchange& exchange, int status, std::string_view contentType);
    void answer(http::Exchange& exchange, int status, std::string_view contentType, std::string_view body,
                std::string_view headerLines = {});
    void startReadyCalls();

    http::EventLoop& m_loop;
    engine::Random m_random;
    engine::Random m_idBits{freshSeed()};
    ModelMetrics m_metrics;
    engine::Engine m_engine{engine::Config()};
    std::shared_ptr<const Routing> m_routing;
    Prober m_prober{m_loop, m_engine};
    RequestPool<ModelRequest> m_requests;
    /// Last, so that it is destroyed first and its callers leave while all else stands.
    std::unique_ptr<http::Server> m_server;
};

} // namespace spillway::gateway
