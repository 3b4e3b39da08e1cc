#include "ui/shell/guard_bar.h"

#include "ui/workspace/save_guard.h"
#include "ui/workspace/workspace.h"

namespace spillway::ui {

using guard::Verdict;
using Stage = guard::Guard::Stage;

GuardBar::GuardBar(Workspace& workspace) : m_workspace(workspace) {
    m_fading.setSingleShot(true);
    connect(&m_fading, &QTimer::timeout, this, &QWidget::hide);
    connect(&m_countdown, &QTimer::timeout, this, &GuardBar::refresh);
    connect(&SaveGuard::of(workspace), &SaveGuard::changed, this, &GuardBar::refresh);
    connect(&workspace, &Workspace::statusChanged, this, &GuardBar::refresh);
    QTimer::singleShot(0, this, &GuardBar::refresh);
}

Tone GuardBar::toneOf(const guard::Guard& guard) const {
    const Verdict leaning = guard.leaning();
    if (leaning == Verdict::Harmful || leaning == Verdict::Reverted) {
        return Tone::Bad;
    }
    if (guard.isBusy()) {
        return guard.seesDecline() ? Tone::Warning : Tone::Accent;
    }
    if (!guard.story().verdict) {
        return Tone::Neutral;
    }
    if (leaning != Verdict::Kept) {
        return Tone::Warning;
    }
    // A save that leaves the deployment as ill as it was is no good news.
    const monitor::Monitor* monitor = m_workspace.monitor();
    return monitor && monitor->diagnosis().state == monitor::State::Healthy ? Tone::Good : Tone::Neutral;
}

void GuardBar::refresh() {
    using namespace std::chrono_literals;
    guard::Guard* guard = SaveGuard::of(m_workspace).current();
    if (!guard || guard->stage() == Stage::Idle) {
        m_shown.clear();
        m_countdown.stop();
        hide();
        return;
    }
    QString detail = guard->detail();
    if (guard->leaning() == Verdict::Reverted) {
        detail = (detail + ' ' +
                  tr("Your change is a draft again, and the old policy is back (%1).")
                      .arg(m_workspace.connection()->fleet().rolloutText()))
                     .trimmed();
    }
    const bool isWatching = guard->stage() == Stage::Watching;
    const QString state =
        QString("%1 %2 %3 %4")
            .arg(guard->story().id)
            .arg(static_cast<int>(guard->stage()))
            .arg(static_cast<int>(isWatching && !guard->seesDecline() ? Verdict::Kept : guard->leaning()))
            .arg(static_cast<int>(guard->mayTakeBack()));
    if (std::exchange(m_shown, state) == state) {
        reword(guard->headline(), detail);
        return;
    }
    present(toneOf(*guard), guard->headline(), detail);
    addButtonsFor(*guard);
    isWatching ? m_countdown.start(1s) : m_countdown.stop();
    // History keeps what needs no answer.
    if (guard->stage() == Stage::Over && guard->story().verdict.value_or(Verdict::Kept) == Verdict::Kept) {
        m_fading.start(guard->story().verdict ? 1min : 8s);
    } else {
        m_fading.stop();
    }
}

void GuardBar::addButtonsFor(guard::Guard& guard) {
    const Verdict leaning = guard.leaning();
    const bool isOver = guard.stage() == Stage::Over;
    const bool needsAnswer = guard.story().verdict.value_or(Verdict::Kept) != Verdict::Kept;
    const auto onGuard = [kept = QPointer(&guard)](void (guard::Guard::*act)()) {
        return [kept, act] {
            if (kept) {
                (kept->*act)();
            }
        };
    };
    if (guard.seesDecline() || (isOver && needsAnswer)) {
        addButton(tr("Open Monitor"), [this] { Q_EMIT m_workspace.screenRequested("monitor"); });
    }
    if (guard.stage() == Stage::Watching) {
        addButton(tr("Keep it"), onGuard(&guard::Guard::keep));
    }
    if (guard.mayTakeBack() && (!isOver || needsAnswer)) {
        QPushButton* revert = addButton(leaning == Verdict::Unrelated ? tr("Revert anyway") : tr("Revert now"),
                                        onGuard(&guard::Guard::takeBack));
        setButtonStyle(revert, leaning == Verdict::Harmful ? ButtonStyle::Danger : ButtonStyle::Normal);
    }
    if (isOver) {
        addDismissButton();
    }
}

} // namespace spillway::ui
