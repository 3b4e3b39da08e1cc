#pragma once

#include "scenario/scenario.h"
#include "ui/workspace/scenario/form_node.h"

#include <QCoreApplication>

namespace spillway::ui {

/// One item of a scenario, in a line.
struct ScenarioRow {
    Q_DECLARE_TR_FUNCTIONS(spillway::ui::ScenarioRow)
public:
    QString name;
    QString detail;
    bool hasProblem = false;

    bool operator==(const ScenarioRow&) const = default;

    /// One for each item of a list of the form that `scenario` was read from.
    static std::vector<ScenarioRow> ofList(const QString& list, const FormNode& form, const lab::Scenario& scenario);
    static ScenarioRow ofSafeguards(const FormNode& form, const lab::Scenario& scenario);
    static QString describe(const lab::Caller& caller);

private:
    static ScenarioRow of(const lab::Traffic& traffic);
    static ScenarioRow of(const lab::Route& route);
    static ScenarioRow of(const lab::Provider& provider);
    static ScenarioRow of(const lab::PolicyChange& change);
    static ScenarioRow of(const std::string& provider, const lab::Fault& fault);
    /// For a list that has no summary of its own.
    static ScenarioRow asTyped(const QString& name, const FormNode& item);
    static std::vector<ScenarioRow> ofFaults(const FormNode& form, const lab::Scenario& scenario);
};

} // namespace spillway::ui
