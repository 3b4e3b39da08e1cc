#include "ui/screens/lab/drills_tab.h"

#include "ui/screens/lab/capacity_card.h"
#include "ui/screens/lab/judged_table.h"
#include "ui/screens/lab/results_table.h"
#include "ui/widgets/banner.h"

namespace spillway::ui {

DrillsTab::DrillsTab()
    : m_answer(new Banner), m_drills(new ResultsTable(tr("Drills"))), m_beyond(new LabelTable),
      m_capacity(new CapacityCard) {
    m_drills->setSubtitle(tr("Each trouble lasts, in place of passing faults. Click a row to open it in Compare."));
    addWidgets(m_drills->body(), {m_beyond, m_notices});
    m_drills->body()->addStretch(1);
    for (Card* card : std::initializer_list<Card*>{m_drills, m_capacity}) {
        card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        m_cards->addWidget(card);
    }
    QVBoxLayout* content = makeColumn({m_answer});
    content->addLayout(m_cards);
    setContent(wrapLayout(content));

    connect(m_drills, &ResultsTable::drillChosen, this, [this](size_t drill) {
        // A listener may start another run.
        const std::shared_ptr<const lab::Drilled> drilled = m_drilled;
        Q_EMIT drillChosen(drilled->drills.at(drill));
    });
    connect(job(), &JobBar::stateChanged, this, [this] {
        if (!m_capacity->capacity()) {
            m_capacity->clear(job()->isRunning() ? tr("Results are on their way.") : tr("Press Run."));
        }
    });
}

void DrillsTab::resizeEvent(QResizeEvent* /*event*/) {
    const bool isWide = width() >= textPixels(900);
    m_cards->setDirection(isWide ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    m_cards->setStretch(0, isWide ? 11 : 0);
    m_cards->setStretch(1, isWide ? 9 : 0);
}

void DrillsTab::forget() {
    m_capacity->clear({});
    ResultsTab::forget();
}

std::vector<Export> DrillsTab::exports() const {
    using enum storage::OutputKind;
    const std::optional<lab::Capacity>& capacity = m_capacity->capacity();
    const auto page = [drilled = m_drilled, remedies = m_remedies, capacity] {
        return lab::toHtml(*drilled, remedies, capacity ? &*capacity : nullptr);
    };
    std::vector<Export> all{{tr("HTML report"), "drills.html", HtmlReport, page},
                            {tr("JSON of the drills"), "drills.json", JsonReport,
                             [drilled = m_drilled, remedies = m_remedies] { return lab::toJson(*drilled, remedies); }}};
    if (capacity) {
        all.push_back(
            {tr("JSON of the capacity"), "capacity.json", JsonReport, [capacity] { return lab::toJson(*capacity); }});
    }
    return all;
}

void DrillsTab::focusDrills() {
    m_drills->setFocus();
}

void DrillsTab::start(const Plan& plan) {
    const auto work = [plan](const lab::Job& job) {
        return lab::runDrills(plan.played(), plan.contenders, job, plan.seeds.first);
    };
    job()->run(tr("Drilling…"), work, [this, plan](Result<lab::Drilled> drilled) {
        if (!drilled) {
            noteFailure(drilled.error());
            return;
        }
        m_drilled = std::make_shared<lab::Drilled>(std::move(*drilled));
        m_remedies.clear();
        m_drills->presentDrills(*m_drilled);
        showDrills();
        noteResults(plan);
        measureCapacity(plan);
    });
}

void DrillsTab::measureCapacity(const Plan& plan) {
    m_capacity->clear({});
    const auto work = [plan, scale = m_capacity->scale()](const lab::Job& job) {
        return lab::capacityOf(plan.scenario, plan.contenders, scale, job, plan.seeds.first);
    };
    job()->run(tr("Measuring capacity…"), work, [this, seed = plan.seeds.first](Result<lab::Capacity> capacity) {
        if (capacity) {
            m_capacity->present(std::move(*capacity), seed);
        } else {
            noteFailure(capacity.error());
        }
        seekRemedies();
    });
}

void DrillsTab::seekRemedies() {
    if (m_drilled->allPassed()) {
        return;
    }
    const auto work = [drilled = m_drilled](const lab::Job& job) { return lab::remediesOf(*drilled, job); };
    job()->run(tr("Trying remedies…"), work, [this](Result<std::vector<lab::DrillRemedy>> remedies) {
        if (remedies) {
            m_remedies = std::move(*remedies);
            showDrills();
        } else {
            noteFailure(remedies.error());
        }
    });
}

void DrillsTab::showDrills() {
    m_answer->present(m_drilled->allPassed() ? Tone::Good : Tone::Accent,
                      QString::fromStdString(lab::headlineOf(*m_drilled)),
                      QString::fromStdString(lab::adviceOf(*m_drilled, m_remedies)));
    showJudged(m_beyond, lab::tableOf(*m_drilled, m_remedies));
    showText(m_notices, toQStrings(lab::noticesOf(*m_drilled)).join('\n'));
}

Forecast::Conclusion DrillsTab::concludeResults() const {
    const lab::Standing standing = m_drilled->allPassed() ? lab::Standing::Met : lab::Standing::Missed;
    return {QString::fromStdString(lab::markOf(standing) + lab::statusOf(*m_drilled)), Forecast::toneOf(standing)};
}

} // namespace spillway::ui
