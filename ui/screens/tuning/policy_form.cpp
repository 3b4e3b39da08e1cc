#include "ui/screens/tuning/policy_form.h"

#include "deployment/client/wording.h"
#include "ui/dialogs/release_field.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/diagnostics.h"
#include "ui/widgets/numbers.h"
#include "ui/widgets/switch.h"

#include <QKeyEvent>

#include <algorithm>

namespace spillway::ui {

using policy::Field;

namespace {

QString fieldLabel(Field field) {
    return QString::fromStdString(policy::label(field));
}

QString backpressureHint(policy::Backpressure mode) {
    switch (mode) {
    case policy::Backpressure::Drop:
        return PolicyForm::tr("Answers 503 queue_dropped at once.");
    case policy::Backpressure::Block:
        return PolicyForm::tr("Waits for a place, then answers 429 queue_timeout.");
    case policy::Backpressure::Error:
        break;
    }
    return PolicyForm::tr("Answers 429 queue_full at once.");
}

QString fleetTotal(const deployment::Fleet& fleet, int64_t workers, int64_t capacity) {
    const int gateways = fleet.liveGateways();
    if (gateways == 0) {
        return PolicyForm::tr("Each gateway has these workers and this capacity for each provider. The fleet's total "
                              "is not known, since no live gateway is listed.");
    }
    const auto queues = fleet.queueCount();
    const int64_t factor = queues.value_or(gateways);
    const QString counted = PolicyForm::tr("%Ln gateway(s)", nullptr, gateways);
    if (!queues) {
        return PolicyForm::tr("Fleet total for each provider (%1): workers %2, capacity %3.")
            .arg(counted, formatWhole(workers * factor), formatWhole(capacity * factor));
    }
    return PolicyForm::tr("Fleet total (%1 × %2): workers %3, capacity %4.")
        .arg(counted, PolicyForm::tr("%Ln provider(s)", nullptr, static_cast<int>(fleet.topology->providers.size())),
             formatWhole(workers * factor), formatWhole(capacity * factor));
}

} // namespace

PolicyForm::PolicyForm(Workspace& workspace) : m_workspace(workspace) {
    const QStringList subtitles{tr("How hard a failed request is tried on the route's other targets."),
                                tr("Per attempt. A response that has started is never cut."),
                                tr("One queue and one set of workers for each provider.")};
    for (const policy::Panel panel : policy::panels) {
        const auto index = static_cast<int>(panel);
        m_cards.at(index) = new Card(QString::fromStdString(policy::label(panel)), subtitles.at(index));
    }
    const auto [retries, timeouts, queue] = m_cards;
    setLayout(makeColumn({retries, timeouts, queue}));
    retries->body()->addLayout(makeEvenRow(
        {addNumberField(Field::MaxRetries), addNumberField(Field::BaseBackoff), addNumberField(Field::BackoffCap)}));
    timeouts->body()->addLayout(
        makeEvenRow({addNumberField(Field::ConnectTimeout), addNumberField(Field::HeaderTimeout), nullptr}));
    buildQueuePanel(queue);

    connect(&workspace, &Workspace::draftChanged, this, &PolicyForm::refresh);
    connect(&workspace, &Workspace::statusChanged, this, &PolicyForm::showFleet);
    connect(&workspace, &Workspace::deploymentChanged, this, [this] { m_refusal.reset(); });
    refresh();
}

FormField* PolicyForm::addNumberField(Field field) {
    auto* box = new TextField(fieldLabel(field), QString::fromStdString(policy::unit(field)));
    box->edit()->setInputMethodHints(Qt::ImhFormattedNumbersOnly);
    box->edit()->installEventFilter(this);
    connect(box, &TextField::edited, this, [this, box, field] {
        policy::Draft next = m_workspace.draft();
        if (const auto number = parseWhole(box->text())) {
            next.set(field, *number);
        } else {
            next.setUnreadable(field, box->text().toStdString());
        }
        m_workspace.editor().edit(next, field);
    });
    connect(box->edit(), &QLineEdit::returnPressed, this, &PolicyForm::submitted);
    m_fields[field] = box;
    return box;
}

void PolicyForm::buildQueuePanel(Card* card) {
    m_switch = new Switch(fieldLabel(Field::QueueEnabled));
    connect(m_switch, &Switch::toggled, this, [this](bool on) { setValue(Field::QueueEnabled, on ? 1 : 0); });
    card->addToHeader(m_switch);

    QStringList modes;
    for (size_t index = 0; index < policy::backpressureWords.size(); ++index) {
        modes.append(QString::fromStdString(policy::label(static_cast<policy::Backpressure>(index))));
    }
    auto* mode = new ChoiceField(fieldLabel(Field::Backpressure), modes);
    connect(mode, &ChoiceField::edited, this, [this, mode] { setValue(Field::Backpressure, mode->index()); });
    m_fields[Field::Backpressure] = mode;

    m_releaseNotice = new Banner;
    card->body()->addLayout(makeEvenRow({addNumberField(Field::Capacity), addNumberField(Field::Workers)}));
    card->body()->addWidget(m_releaseNotice);
    card->body()->addLayout(makeEvenRow({mode, addNumberField(Field::BlockTimeout)}));
    card->body()->addWidget(m_fleet);
}

void PolicyForm::setValue(Field field, policy::Value value) {
    policy::Draft next = m_workspace.draft();
    next.set(field, value);
    m_workspace.editor().edit(next);
}

void PolicyForm::showRefusal(Field field, const QString& message) {
    m_refusal = {.field = field, .message = message, .values = m_workspace.draft().values()};
    refresh();
}

QWidget* PolicyForm::widgetOf(Field field) const {
    return m_fields[field] ? static_cast<QWidget*>(m_fields[field]) : m_switch;
}

bool PolicyForm::eventFilter(QObject* watched, QEvent* event) {
    // A box would undo only its own text, and out of step with the draft.
    if (event->type() == QEvent::KeyPress) {
        const auto* key = static_cast<QKeyEvent*>(event);
        if (key->matches(QKeySequence::Undo)) {
            m_workspace.editor().undo();
            return true;
        }
        if (key->matches(QKeySequence::Redo)) {
            m_workspace.editor().redo();
            return true;
        }
    }
    return QWidget::eventFilter(watched, event);
}

void PolicyForm::refresh() {
    const policy::Draft& draft = m_workspace.draft();
    if (m_refusal && m_refusal->values != draft.values()) {
        m_refusal.reset();
    }
    const policy::Problems problems = draft.problems();
    for (const policy::FieldSpec& spec : policy::fields) {
        showValue(spec.field);
        FormField* field = m_fields[spec.field];
        if (!field) {
            continue;
        }
        const auto problem = std::ranges::find(problems, spec.field, &policy::Problem::field);
        const QString refusal = m_refusal && m_refusal->field == spec.field ? m_refusal->message : QString();
        field->setEnabled(draft.values().isEnabled(spec.field));
        field->setHint(hintOf(spec.field));
        field->setProblem(problem != problems.end() ? describeProblem(*problem, draft.values()) : refusal);
    }
    for (const policy::Panel panel : policy::panels) {
        m_cards.at(static_cast<size_t>(panel))->setBadge(draft.isEdited(panel) ? tr("Edited") : QString());
    }
    showFleet();
}

void PolicyForm::showValue(Field field) {
    const policy::Draft& draft = m_workspace.draft();
    const policy::Value value = draft.values()[field];
    if (auto* choice = qobject_cast<ChoiceField*>(m_fields[field])) {
        choice->setIndex(static_cast<int>(value));
    } else if (auto* box = qobject_cast<TextField*>(m_fields[field])) {
        // Text that means the right number stays as it was typed.
        if (const auto& typed = draft.unreadableText(field)) {
            box->setText(QString::fromStdString(*typed));
        } else if (parseWhole(box->text()) != value) {
            box->setText(formatWhole(value));
        }
    } else {
        m_switch->setChecked(value != 0);
    }
}

QString PolicyForm::hintOf(Field field) const {
    const policy::Draft& draft = m_workspace.draft();
    const policy::FieldSpec& spec = policy::spec(field);
    const policy::Value before = draft.stored()[field];
    QStringList parts;
    if (!draft.values().isEnabled(field)) {
        parts.append(draft.values().queueEnabled() ? tr("Used only with Block.") : tr("Used only with the queue on."));
    } else if (spec.kind == policy::Kind::Choice) {
        parts.append(backpressureHint(draft.values().backpressure()));
    } else {
        parts.append(tr("%1–%2").arg(formatWhole(spec.min), formatWhole(spec.max)));
        if (spec.panel == policy::Panel::Timeouts) {
            parts.append(tr("0 turns it off"));
        }
    }
    if (!draft.isEdited(field)) {
        return parts.join(" · ");
    }
    const QString old = spec.kind == policy::Kind::Choice ? deployment::describe(field, before) : formatWhole(before);
    const bool isSentence = !draft.values().isEnabled(field) || spec.kind == policy::Kind::Choice;
    return isSentence ? tr("%1 Was %2.").arg(parts.first(), old) : tr("%1 · was %2").arg(parts.join(" · "), old);
}

void PolicyForm::showFleet() {
    const policy::Draft& draft = m_workspace.draft();
    const deployment::Connection* connection = m_workspace.connection();
    const policy::Problems problems = draft.problems();
    const bool readable = std::ranges::none_of(problems, [](const policy::Problem& problem) {
        return problem.field == Field::Workers || problem.field == Field::Capacity;
    });
    const policy::Policy& values = draft.values();
    const deployment::ReleaseCheck release = m_workspace.release();

    if (!draft.values().queueEnabled()) {
        m_fleet->setText(tr("With the queue off, every request goes straight to its provider, and none is shed."));
    } else if (!readable || !connection) {
        m_fleet->setText(tr("The fleet's total needs a valid Capacity and Workers."));
    } else if (connection->fleet().rollout != deployment::Fleet::Rollout::Checking ||
               !connection->fleet().gateways.empty()) {
        m_fleet->setText(fleetTotal(connection->fleet(), release.effectiveWorkers(values), values.capacity()));
    } else {
        m_fleet->setText(tr("Counting the fleet…"));
    }

    // The notice holds whatever the box says, so it must not come and go with each digit.
    const QString notice = release.workersNotice(values.with(Field::Workers, policy::spec(Field::Workers).max));
    if (std::exchange(m_shownNotice, notice) == notice) {
        return;
    }
    m_releaseNotice->hide();
    if (!notice.isEmpty()) {
        m_releaseNotice->present(Tone::Warning, tr("Workers has no effect on this deployment."), notice);
        m_releaseNotice->addButton(tr("Release…"), [this] { openReleaseDialog(this, m_workspace); });
    }
}

} // namespace spillway::ui
