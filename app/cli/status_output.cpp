#include "cli/status_output.h"

#include "base/amounts.h"
#include "base/json.h"
#include "deployment/client/wording.h"
#include "objective/wording.h"

#include <QDateTime>
#include <QLocale>

#include <cmath>

namespace spillway::cli {
namespace {

using monitor::Diagnosis;

QDateTime dateTimeOf(monitor::WallTime time) {
    return QDateTime::fromMSecsSinceEpoch(time.time_since_epoch().count());
}

Json instantJson(std::optional<monitor::WallTime> time) {
    return time ? Json(dateTimeOf(*time).toUTC().toString(Qt::ISODateWithMs)) : Json();
}

/// Derived counts are fractions, of which two decimals say enough.
double tidyCount(double count) {
    return std::round(count * 100) / 100;
}

Json causesJson(const std::vector<monitor::Cause>& causes) {
    Json list = Json::array();
    for (const monitor::Cause& cause : causes) {
        list.push_back(
            {{"text", cause.text}, {"route", cause.route}, {"provider", cause.provider}, {"gateway", cause.gateway}});
    }
    return list;
}

Json quantilesJson(const metrics::Histogram& times) {
    const auto at = [&](double share) {
        const auto time = times.quantile(share);
        return time ? Json(std::ceil(toMilliseconds(*time))) : Json();
    };
    return {{"p50", at(0.5)}, {"p95", at(0.95)}, {"p99", at(0.99)}};
}

Json fatesJson(const monitor::Breakdown& figures) {
    const monitor::Ledger& ledger = figures.ledger;
    return {{"arrived", tidyCount(ledger.arrived)},
            {"succeeded", tidyCount(ledger.succeeded)},
            {"shed", tidyCount(ledger.shed)},
            {"failed", tidyCount(ledger.failed)},
            {"no_target", tidyCount(ledger.noTarget)},
            {"abandoned", tidyCount(ledger.abandoned)},
            {"turned_away", tidyCount(ledger.turnedAway)},
            {"still_open", tidyCount(ledger.stillOpen)},
            {"backlog", tidyCount(figures.backlog)}};
}

QString successText(std::optional<double> success, bool isDerived) {
    return success ? (isDerived ? "≈ " : "") + QString::fromStdString(objective::measuredShare(*success)) : "–";
}

QString countText(double count) {
    return QLocale().toString(count, 'f', 0);
}

void printFates(const Diagnosis& diagnosis) {
    const monitor::Ledger& ledger = diagnosis.figures.ledger;
    std::vector<QStringList> rows{{Tr::tr("Arrived"), countText(ledger.arrived)},
                                  {Tr::tr("Succeeded"), countText(ledger.succeeded)}};
    for (const auto& [label, count] : {std::pair{Tr::tr("Shed"), ledger.shed},
                                       {Tr::tr("Failed at the provider"), ledger.failed},
                                       {Tr::tr("Left without a target (derived)"), ledger.noTarget},
                                       {Tr::tr("Abandoned by the caller"), ledger.abandoned},
                                       {Tr::tr("Turned away"), ledger.turnedAway},
                                       {Tr::tr("Change in open requests"), ledger.stillOpen}}) {
        if (std::abs(count) >= 0.5) {
            rows.push_back({label, countText(count)});
        }
    }
    printTable(rows);
}

void printRoutesAndProviders(const Diagnosis& diagnosis) {
    std::vector<QStringList> routes{{Tr::tr("Route"), Tr::tr("State"), Tr::tr("Requests"), Tr::tr("Success"), "p95"}};
    for (const auto& [model, route] : diagnosis.figures.routes) {
        const auto p95 = route.times.latency.quantile(0.95);
        routes.push_back({QString::fromStdString(model), QString::fromStdString(label(diagnosis.routes.at(model))),
                          deployment::describeRate(route.requests / diagnosis.reading->seconds()),
                          successText(route.success(), route.derived),
                          p95 ? QString::fromStdString(objective::measuredTime(toSeconds(*p95))) : "–"});
    }
    std::vector<QStringList> providers{{Tr::tr("Provider"), Tr::tr("State"), Tr::tr("Succeeded"), Tr::tr("Failed"),
                                        Tr::tr("Shed"), Tr::tr("Missing")}};
    for (const auto& [name, provider] : diagnosis.figures.providers) {
        providers.push_back({QString::fromStdString(name), QString::fromStdString(label(diagnosis.providers.at(name))),
                             countText(provider.ok), countText(provider.failed), countText(provider.shed),
                             (provider.missing >= 0.5 ? "≈ " : "") + countText(provider.missing)});
    }
    for (const auto* table : {&routes, &providers}) {
        if (table->size() > 1) {
            print({});
            printTable(*table);
        }
    }
}

/// Trouble that the first reading already shows may be much older.
bool mayHaveBegunEarlier(const monitor::Status& status) {
    return status.diagnosis.since && *status.diagnosis.since <= status.present.readings.front()->from;
}

} // namespace

void printStatus(const monitor::Status& status, const QString& source) {
    const Diagnosis& diagnosis = status.diagnosis;
    QString state = QString::fromStdString(label(diagnosis.state));
    if (diagnosis.since) {
        state = (mayHaveBegunEarlier(status) ? Tr::tr("%1 since %2 or earlier") : Tr::tr("%1 since %2"))
                    .arg(state, dateTimeOf(*diagnosis.since).time().toString(Qt::ISODate));
    }
    print(state + ": " + QString::fromStdString(diagnosis.summary));
    for (const monitor::Cause& cause : diagnosis.causes) {
        print("  " + QString::fromStdString(cause.text));
    }
    for (const monitor::Cause& remark : diagnosis.remarks) {
        print("  " + Tr::tr("Note: %1").arg(QString::fromStdString(remark.text)));
    }
    if (!diagnosis.reading) {
        return;
    }
    const int gateways = diagnosis.reading->gateways;
    print('\n' + Tr::tr("%1: %Ln gateway(s), over %2. The objective is %3 success.", nullptr, gateways)
                     .arg(source, QString::fromStdString(localSpan(diagnosis.reading->to - diagnosis.reading->from)),
                          QString::fromStdString(objective::exactShare(status.setup.objective.requiredSuccess()))));
    printFates(diagnosis);
    printRoutesAndProviders(diagnosis);
}

Json statusJson(const monitor::Status& status) {
    const Diagnosis& diagnosis = status.diagnosis;
    Json routes = Json::array();
    for (const auto& [model, route] : diagnosis.figures.routes) {
        routes.push_back({{"model", model},
                          {"state", key(diagnosis.routes.at(model))},
                          {"requests", tidyCount(route.requests)},
                          {"success", route.success()},
                          {"derived", route.derived},
                          {"latency_ms", quantilesJson(route.times.latency)},
                          {"providers", route.providers}});
    }
    Json providers = Json::array();
    for (const auto& [name, provider] : diagnosis.figures.providers) {
        providers.push_back({{"name", name},
                             {"state", key(diagnosis.providers.at(name))},
                             {"succeeded", tidyCount(provider.ok)},
                             {"failed", tidyCount(provider.failed)},
                             {"shed", tidyCount(provider.shed)},
                             {"missing", tidyCount(provider.missing)}});
    }
    Json gateways = Json::array();
    for (const monitor::Gateway& gateway : status.present.gateways) {
        gateways.push_back({{"name", gateway.name}, {"error", gateway.error}});
    }
    const auto& reading = diagnosis.reading;
    return {{"state", key(diagnosis.state)},
            {"summary", diagnosis.summary},
            {"since", instantJson(diagnosis.since)},
            {"since_or_earlier", mayHaveBegunEarlier(status)},
            {"success", diagnosis.figures.success()},
            {"from", reading ? instantJson(reading->from) : Json()},
            {"to", reading ? instantJson(reading->to) : Json()},
            {"requests", reading ? fatesJson(diagnosis.figures) : Json()},
            {"latency_ms", quantilesJson(reading ? reading->counts.times().latency : metrics::Histogram())},
            {"routes", routes},
            {"providers", providers},
            {"gateways", gateways},
            {"causes", causesJson(diagnosis.causes)},
            {"remarks", causesJson(diagnosis.remarks)}};
}

} // namespace spillway::cli
