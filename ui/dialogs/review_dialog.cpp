#include "ui/dialogs/review_dialog.h"

#include "deployment/client/wording.h"
#include "ui/dialogs/error_titles.h"
#include "ui/dialogs/review_forecast.h"
#include "ui/dialogs/sign_in_dialog.h"
#include "ui/dialogs/watch_choices.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/diagnostics.h"
#include "ui/widgets/tables.h"
#include "ui/workspace/advisor.h"
#include "ui/workspace/save_guard.h"

#include <QButtonGroup>
#include <QRadioButton>

namespace spillway::ui {

using deployment::Outcome;
using deployment::Review;

namespace {

/// A quick server's review opens complete; a slow one's opens after this, so that it can be cancelled.
constexpr std::chrono::milliseconds reviewPatience{400};

Banner* makeNote(Tone tone, const QString& title, const QString& detail = {}) {
    auto* note = new Banner;
    note->present(tone, title, detail);
    return note;
}

LabelTable* makeChangeTable(const policy::Changes& changes) {
    auto* table = new LabelTable({ReviewDialog::tr("Setting"), ReviewDialog::tr("Old → new")});
    for (const policy::Change& change : changes) {
        table->addRow({QString::fromStdString(policy::label(change.field)),
                       ReviewDialog::tr("%1 → %2").arg(deployment::describe(change.field, change.from),
                                                       deployment::describe(change.field, change.to))});
    }
    return table;
}

} // namespace

ReviewDialog::ReviewDialog(QWidget* parent, Workspace& workspace, const policy::Draft& draft, const QString& title)
    : Dialog(parent, title, 560), m_workspace(workspace), m_advisor(Advisor::of(workspace)), m_draft(draft),
      m_progress(new Banner), m_watch(new WatchChoices(SaveGuard::of(workspace).takesBack())) {
    setHelpPage("guard");
    const deployment::Deployment& target = workspace.current();
    if (target.production) {
        body()->addWidget(
            makeNote(Tone::Bad, tr("This changes production: %1").arg(target.name), target.url.toDisplayString()));
    } else {
        body()->addWidget(makeParagraph(tr("For every gateway of %1.").arg(target.name), TextStyle::Hint));
    }
    body()->addLayout(m_conflicts);
    body()->addLayout(m_details);
    body()->addWidget(m_watch);
    m_watch->hide();
    addNotice(m_progress);

    m_takeOver = makeButton(tr("Continue in the editor"), this, [this] {
        m_workspace.editor().load(resolved().next);
        reject();
    });
    addAside(m_takeOver);
    m_takeOver->hide();
    m_cancel = addCancelButton();
    m_save = addButton({}, [this] { commit(); });
    styleSaveButton();
    // A review is of one server.
    connect(&workspace, &Workspace::deploymentChanged, this, [this] {
        m_writing = false;
        reject();
    });
}

void ReviewDialog::start(const deployment::Reply<deployment::Saved>& reply) {
    m_reply = reply;
    m_progress->present(Tone::Neutral, tr("Reading the policy that the server holds now…"));
    QTimer::singleShot(reviewPatience, this, [this] {
        if (!m_over && !isVisible()) {
            open();
        }
    });
    prepare();
}

void ReviewDialog::reject() {
    if (!m_writing) {
        m_over = true;
        Dialog::reject();
    }
}

void ReviewDialog::prepare() {
    m_save->setEnabled(false);
    const auto prepared = [this](const Outcome<Review>& review) {
        if (m_over) {
            return;
        }
        if (!review) {
            fail(review.error());
            return;
        }
        if (!m_review) {
            m_progress->hide();
        }
        m_review = *review;
        showReview();
    };
    deployment::prepareSave(*m_workspace.connection(), m_draft, {this, prepared});
}

void ReviewDialog::showReview() {
    m_choices.clear();
    clearLayout(m_conflicts);
    if (!m_review->conflicts.empty()) {
        m_conflicts->addWidget(
            makeNote(Tone::Warning, tr("Someone else changed the same settings."),
                     tr("Nothing is saved until you choose a value for each. Cancel keeps your draft.")));
        m_conflicts->addWidget(buildConflicts());
    }
    showResolved();
    (m_save->isEnabled() && !m_workspace.current().production ? m_save : m_cancel)->setFocus();
    if (!isVisible()) {
        open();
    }
}

QWidget* ReviewDialog::buildConflicts() {
    auto* table = new LabelTable({tr("Setting"), tr("Original"), tr("Theirs"), tr("Mine")}, Qt::AlignLeading);
    for (const policy::Conflict& conflict : m_review->conflicts) {
        const QString name = QString::fromStdString(policy::label(conflict.field));
        auto* group = new QButtonGroup(table);
        const auto option = [&](Review::Side side, policy::Value value, const QString& spoken) {
            auto* button = new QRadioButton(deployment::describe(conflict.field, value));
            button->setAccessibleName(spoken.arg(name, button->text()));
            group->addButton(button);
            connect(button, &QRadioButton::toggled, this, [this, side, field = conflict.field](bool on) {
                if (on) {
                    m_choices[field] = side;
                    showResolved();
                }
            });
            return button;
        };
        table->addWidgetRow({makeParagraph(name), makeLabel(deployment::describe(conflict.field, conflict.base)),
                             option(Review::Side::Theirs, conflict.theirs, tr("%1: theirs, %2")),
                             option(Review::Side::Mine, conflict.mine, tr("%1: mine, %2"))});
    }
    return table;
}

Review ReviewDialog::resolved() const {
    Review review = *m_review;
    for (const auto& [field, side] : m_choices) {
        review.resolve(field, side);
    }
    return review;
}

void ReviewDialog::showResolved() {
    const Review review = resolved();
    clearLayout(m_details);
    m_forecast = nullptr;
    styleSaveButton();
    m_save->setEnabled(review.canSave());
    m_watch->setVisible(review.canSave());
    m_takeOver->setVisible(review.conflicts.empty() && !review.canSave() && m_draft == m_workspace.draft());
    if (!review.conflicts.empty()) {
        return;
    }
    if (review.changes().empty()) {
        m_details->addWidget(
            makeNote(Tone::Accent, tr("There is nothing to save."), tr("The server already holds these values.")));
    } else {
        if (!m_choices.empty()) {
            m_details->addWidget(makeLabel(tr("What will be saved"), TextStyle::Heading));
        }
        m_details->addWidget(makeChangeTable(review.changes()));
    }
    for (const policy::Problem& problem : review.problems()) {
        m_details->addWidget(makeNote(
            Tone::Bad, tr("“%1” would break a rule.").arg(QString::fromStdString(policy::label(problem.field))),
            describeProblem(problem, review.next)));
    }
    if (review.canSave()) {
        m_forecast = new ReviewForecast(m_workspace, review.current.values, review.next);
        connect(m_forecast, &ReviewForecast::changed, this, &ReviewDialog::styleSaveButton);
        m_details->addWidget(m_forecast);
    }
    QStringList notes = review.notes();
    if (const QString notice = m_workspace.release().workersNotice(review.current.values, review.next);
        !notice.isEmpty()) {
        notes.append(notice);
    }
    for (const QString& note : std::as_const(notes)) {
        m_details->addWidget(makeNote(Tone::Warning, {}, note));
    }
    if (review.canSave()) {
        showAdvice(review);
    }
    if (const QString overlap = review.overlapNote(); !overlap.isEmpty()) {
        m_details->addWidget(makeParagraph(overlap, TextStyle::Hint));
    }
}

void ReviewDialog::styleSaveButton() {
    const bool doesHarm = m_forecast && m_forecast->forecast() && m_forecast->forecast()->doesHarm();
    // Neither production nor a change that is forecast to do harm is saved by a second press of Enter.
    const bool isRisky = doesHarm || m_workspace.current().production;
    m_save->setText(doesHarm ? tr("Save anyway") : tr("Save"));
    setButtonStyle(m_save, isRisky ? ButtonStyle::Danger : ButtonStyle::Primary);
    if (doesHarm && focusWidget() == m_save) {
        m_cancel->setFocus();
    }
    m_save->setDefault(!isRisky);
}

void ReviewDialog::showAdvice(const Review& review) {
    for (const policy::Advice& advice :
         guard::newWarnings(m_advisor.adviceOn(review.current.values), m_advisor.adviceOn(review.next))) {
        m_details->addWidget(
            makeNote(Tone::Warning, QString::fromStdString(advice.title), QString::fromStdString(advice.reason)));
    }
}

void ReviewDialog::commit() {
    m_writing = true;
    m_save->setEnabled(false);
    m_cancel->setEnabled(false);
    if (QLayoutItem* choices = m_conflicts->itemAt(1)) {
        choices->widget()->setEnabled(false);
    }
    m_progress->present(Tone::Neutral, tr("Saving, then checking what the server stored…"));
    const auto written = [this](const Outcome<deployment::Saved>& outcome) {
        m_writing = false;
        m_cancel->setEnabled(true);
        if (outcome) {
            settle(outcome);
        } else {
            fail(outcome.error());
        }
    };
    guard::Plan plan = m_watch->plan();
    plan.forecast = m_forecast->forecast();
    SaveGuard::of(m_workspace).save(resolved(), plan, {this, written});
}

void ReviewDialog::fail(const deployment::Error& error) {
    using Kind = deployment::Error::Kind;
    if (error.kind == Kind::Changed) {
        m_progress->present(Tone::Warning, errorTitle(error), error.message);
        prepare();
    } else if (error.kind == Kind::SignInNeeded && !m_workspace.current().isSandbox()) {
        m_progress->present(Tone::Neutral, tr("Nothing has been saved yet."),
                            tr("The review goes on once you are signed in."));
        if (!isVisible()) {
            open();
        }
        auto* signIn = new SignInDialog(this, m_workspace, tr("Your sign-in has expired or was withdrawn."));
        connect(signIn, &QDialog::accepted, this, [this] {
            m_review.reset();
            prepare();
        });
        connect(signIn, &QDialog::rejected, this, [this, error] { settle(tl::unexpected(error)); });
        signIn->open();
    } else {
        settle(tl::unexpected(error));
    }
}

void ReviewDialog::settle(const Outcome<deployment::Saved>& outcome) {
    m_over = true;
    accept();
    m_reply(outcome);
}

void presentOutcome(Banner* banner, const Workspace& workspace, const Outcome<deployment::Saved>& outcome) {
    using Kind = deployment::Error::Kind;
    if (outcome && !outcome->confirmedByReading) {
        return;
    }
    if (outcome) {
        banner->present(
            Tone::Neutral, {},
            ReviewDialog::tr("The server's answer was lost, but reading the policy again shows your change."));
    } else if (const Kind kind = outcome.error().kind;
               kind == Kind::OutcomeUnknown || kind == Kind::StoredDifferently) {
        banner->present(Tone::Warning, errorTitle(outcome.error()), outcome.error().message);
    } else {
        banner->present(Tone::Bad, ReviewDialog::tr("Not saved"), outcome.error().message);
    }
    banner->addDismissButton();
    // What the server holds next makes this old news, as when a save of unknown outcome shows up after all.
    QObject::connect(&workspace, &Workspace::savedPolicyChanged, banner, &QWidget::hide, Qt::SingleShotConnection);
}

void reviewAndReport(QWidget* parent, Workspace& workspace, const policy::Draft& draft, const QString& title,
                     Banner* outcome) {
    if (parent->findChild<ReviewDialog*>()) {
        return;
    }
    outcome->hide();
    auto* dialog = new ReviewDialog(parent, workspace, draft, title);
    dialog->start({outcome, [outcome, &workspace](const Outcome<deployment::Saved>& saved) {
                       presentOutcome(outcome, workspace, saved);
                   }});
}

} // namespace spillway::ui
