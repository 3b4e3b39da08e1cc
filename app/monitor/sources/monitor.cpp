#include "monitor/sources/monitor.h"

#include "base/translate.h"
#include "deployment/client/background.h"
#include "monitor/sources/deployment_setup.h"

namespace spillway::monitor {

using deployment::Outcome;

Monitor::Monitor(deployment::Connection& connection, std::unique_ptr<Source> source, QObject* parent)
    : QObject(parent), m_connection(connection), m_source(std::move(source)),
      m_objective(connection.deployment().objective),
      m_status(std::make_shared<Status>(Status{.present = m_source->present(), .setup = {.objective = m_objective}})) {
    connect(m_source.get(), &Source::updated, this, [this] {
        judge();
        readBreakers();
    });
}

void Monitor::setObjective(const objective::Objective& objective) {
    if (std::exchange(m_objective, objective) != objective) {
        judge();
    }
}

void Monitor::judge() {
    m_isOutdated = std::exchange(m_isJudging, true);
    if (m_isOutdated) {
        return;
    }
    const auto& stored = m_connection.policy();
    const DeploymentFacts facts{.fleet = m_connection.fleet(),
                                .release = m_connection.release(),
                                .policy = stored ? std::optional(stored->values) : std::nullopt,
                                .tripped = m_tripped,
                                .objective = m_objective};
    const auto work = [facts, present = m_source->present()] {
        auto status = std::make_shared<Status>(Status{.present = present, .setup = setupOf(facts, present.gateways)});
        Diagnosis& diagnosis = status->diagnosis;
        diagnosis = diagnose(present.readings, present.gateways, status->setup, present.now, present.period);
        if (present.error) {
            if (diagnosis.state < State::Unknown) {
                diagnosis.state = State::Unknown;
                diagnosis.summary = translate("Monitor", "Not all gateways can be read.");
            }
            diagnosis.causes.insert(diagnosis.causes.begin(), {.text = *present.error});
        }
        return status;
    };
    using Judged = std::shared_ptr<Status>;
    deployment::inBackground<Judged>(this, work, {this, [this](const Outcome<Judged>& status) {
                                                      m_status = *status;
                                                      m_isJudging = false;
                                                      if (m_isOutdated) {
                                                          judge();
                                                      }
                                                      Q_EMIT updated();
                                                  }});
}

void Monitor::readBreakers() {
    const auto& topology = m_connection.fleet().topology;
    // Credentials that were turned down must not be repeated.
    if (m_connection.error() || !topology || !topology->breaker.enabled) {
        m_tripped.reset();
        return;
    }
    if (!std::exchange(m_mayReadBreakers, false)) {
        return;
    }
    deployment::Api& api = m_connection.api();
    api.call({.url = api.endpoint("/breaker-state"), .timeout = m_connection.timing().optional},
             {this, [this](const Outcome<deployment::Answer>& answer) {
                  using Kind = deployment::Error::Kind;
                  m_tripped = answer ? deployment::trippedBreakersIn(answer->json()) : std::nullopt;
                  m_mayReadBreakers =
                      answer || (answer.error().kind != Kind::Missing && answer.error().kind != Kind::Forbidden);
              }});
}

} // namespace spillway::monitor
