#pragma once

#include "deployment/history/story.h"
#include "ui/widgets/controls.h"

namespace spillway::ui {

class Banner;
class LabelTable;

/// A save's reason and verdict, with its forecast beside what was measured.
class StoryView : public QWidget {
    Q_OBJECT
public:
    StoryView();

    /// It hides if there is nothing to tell.
    void tell(const std::optional<deployment::Story>& story);

    static Tone toneOf(const deployment::Story& story);

private:
    QLabel* m_reason = makeParagraph();
    Banner* m_verdict;
    LabelTable* m_figures;
};

} // namespace spillway::ui
