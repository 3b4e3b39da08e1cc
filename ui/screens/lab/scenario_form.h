#pragma once

#include "scenario/scenario.h"
#include "ui/screens/lab/binder.h"

#include <QCoreApplication>

namespace spillway::ui {

/// Every key of a scenario file as a setting. The root has the groups "about", "size", "safeguards" and "objective",
/// and the lists "traffic", "routes", "providers", "faults" and "policy_changes".
class ScenarioForm {
    Q_DECLARE_TR_FUNCTIONS(spillway::ui::ScenarioForm)
public:
    static FormNode of(lab::Scenario scenario);

    /// Reads the form, and puts each problem in its place there. Trace files are looked for from `folder`.
    static lab::Scenario read(FormNode& form, const QString& folder);

    static void bindObjective(Binder& form, lab::Objective& objective);

    /// Removes an item of one of the root's lists. A provider takes its targets and faults along.
    static void remove(FormNode& form, const QString& list, size_t index);

private:
    /// Providers or routes, which others refer to by an id so that they can be renamed.
    struct Names {
        QStringList ids;
        QStringList names;

        void bindName(Binder& form, const std::string& list, const QString& label, std::string& name);
        void bindReference(Binder& form, Setting setting, std::string& name) const;
        [[nodiscard]] std::string unused(const QString& stem) const;
    };

    struct TimingLabels {
        QString shape;
        /// For each shape.
        std::array<QString, 3> typical;
        QString p99;
    };

    ScenarioForm(lab::Scenario& scenario, QString folder) : m_scenario(scenario), m_folder(std::move(folder)) {}

    void bind(FormNode& root);
    void bindAbout(Binder& form);
    void bindSafeguards(Binder& form);
    void bindProvider(Binder& form, lab::Provider& provider);
    static void bindLimits(Binder& form, lab::Objective& objective, const QString& blankSuccess);
    void bindRoute(Binder& form, lab::Route& route);
    void bindFaults(Binder& root);
    void bindTraffic(Binder& form, lab::Traffic& traffic);
    void bindArrivals(Binder& form, lab::Traffic& traffic);
    void bindTrace(Binder& form, lab::TrafficTrace& trace);
    static void bindCaller(Binder& form, lab::Caller& caller);
    static void bindTiming(Binder& form, const QString& key, const TimingLabels& labels, lab::Timing& timing);
    static void bindFault(Binder& form, lab::Fault& fault);
    static void bindPolicyChange(Binder& form, lab::PolicyChange& change);

    lab::Scenario& m_scenario;
    QString m_folder;
    Names m_providers;
    Names m_routes;
};

} // namespace spillway::ui
