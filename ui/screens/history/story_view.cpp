#include "ui/screens/history/story_view.h"

#include "objective/wording.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/numbers.h"
#include "ui/widgets/tables.h"

#include <array>

namespace spillway::ui {

using deployment::Story;

StoryView::StoryView()
    : m_verdict(new Banner), m_figures(new LabelTable({QString(), tr("Before"), tr("Forecast"), tr("Since")})) {
    setLayout(makeColumn({m_reason, m_verdict, m_figures}, 8));
    setContentsMargins(0, 0, 0, 8);
}

Tone StoryView::toneOf(const Story& story) {
    constexpr std::array tones{Tone::Neutral, Tone::Bad, Tone::Bad, Tone::Warning, Tone::Warning};
    return story.verdict ? tones.at(static_cast<size_t>(*story.verdict)) : Tone::Accent;
}

void StoryView::tell(const std::optional<Story>& story) {
    const Story told = story.value_or(Story());
    const bool hasFigures = told.before.success || told.forecast.success || told.since.success;
    showText(m_reason, told.reason.isEmpty() ? QString() : tr("Reason: %1").arg(told.reason));
    m_verdict->present(toneOf(told), describeVerdict(told), told.finding);
    QStringList success{tr("Success")};
    QStringList p99{tr("p99")};
    for (const Story::Figures& figures : {told.before, told.forecast, told.since}) {
        success << (figures.success ? QString::fromStdString(objective::measuredShare(*figures.success)) : "–");
        p99 << (figures.p99 ? formatSpan(*figures.p99) : "–");
    }
    m_figures->clear();
    m_figures->addRow(success);
    m_figures->addRow(p99);
    m_figures->setVisible(hasFigures);
    setVisible(hasFigures || !told.reason.isEmpty() || told.verdict || told.isWatched);
}

} // namespace spillway::ui
