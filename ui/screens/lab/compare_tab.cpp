#include "ui/screens/lab/compare_tab.h"

#include "lab/rehearsal.h"
#include "ui/screens/lab/live_dialog.h"
#include "ui/screens/lab/results_view.h"

namespace spillway::ui {
namespace {

/// About a second's work.
constexpr double mostUnaskedRequests = 3e6;

Result<lab::Rehearsal> playLive(LiveCheck check, const Plan& plan, const lab::Job& job) {
    std::vector<lab::Contender> players = plan.contenders;
    players.erase(players.begin(), check.playsAll ? players.begin() : players.end() - 1);
    check.options.simulatedBeside = players;
    return lab::rehearseLive(plan.played(), players, {plan.seeds.first}, check.options, job);
}

} // namespace

CompareTab::CompareTab() : m_view(new ResultsView) {
    setContent(m_view);
}

void CompareTab::start(const Plan& plan) {
    job()->run(
        tr("Simulating…"),
        [plan](const lab::Job& job) { return lab::rehearse(plan.played(), plan.contenders, plan.seeds, job); },
        [this, plan](Result<lab::Rehearsal> rehearsal) { present(plan, std::move(rehearsal)); });
}

void CompareTab::runLive(const Plan& plan, const LiveCheck& check) {
    // Live results take minutes, so only the user replaces them.
    noteStart(plan, false);
    job()->run(
        tr("Playing live…"), [plan, check](const lab::Job& job) { return playLive(check, plan, job); },
        [this, plan](Result<lab::Rehearsal> rehearsal) { present(plan, std::move(rehearsal)); });
}

void CompareTab::present(const Plan& plan, Result<lab::Rehearsal> rehearsal) {
    if (!rehearsal) {
        noteFailure(rehearsal.error());
        return;
    }
    m_rehearsal = std::make_shared<lab::Rehearsal>(std::move(*rehearsal));
    m_view->present(m_rehearsal);
    noteResults(plan);
}

void CompareTab::forget() {
    m_view->axis()->resetZoom();
    m_rehearsal.reset();
    ResultsTab::forget();
}

std::vector<Export> CompareTab::exports() const {
    using enum storage::OutputKind;
    const auto as = [this](std::string (*render)(const lab::Rehearsal&)) {
        return [render, rehearsal = m_rehearsal] { return render(*rehearsal); };
    };
    return {{tr("HTML report"), "rehearsal.html", HtmlReport, as(lab::toHtml)},
            {tr("JSON"), "rehearsal.json", JsonReport, as(lab::toJson)},
            {tr("CSV of the seeds"), "rehearsal.csv", SeedsCsv, as(lab::toCsv)},
            {tr("CSV of the charts"), "rehearsal.csv", TimelineCsv, as(lab::toTimelineCsv)}};
}

bool CompareTab::isLight(const Plan& plan) const {
    return plan.played().expectedRequests() * static_cast<double>(plan.contenders.size() * plan.seeds.count) <=
           mostUnaskedRequests;
}

Forecast::Conclusion CompareTab::concludeResults() const {
    return Forecast::conclusionOf(*m_rehearsal);
}

} // namespace spillway::ui
