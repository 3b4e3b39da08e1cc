#include "ui/screens/lab/live_dialog.h"

#include "storage/files.h"
#include "ui/widgets/file_field.h"
#include "ui/widgets/numbers.h"

#include <QCheckBox>
#include <QFileInfo>
#include <QSettings>

namespace spillway::ui {
namespace {

enum LiveGateway { Embedded, RolterProgram };

constexpr const char* liveProgramKey = "lab/rolter";

} // namespace

LiveDialog::LiveDialog(QWidget* parent, QSettings& settings, const Plan& plan)
    : Dialog(parent, tr("Check live"), 540), m_settings(settings), m_length(plan.scenario.length()),
      m_gateway(new ChoiceField(tr("Gateway"), {tr("Embedded, with the policy"), tr("My rolter program")})),
      m_program(new FileField(tr("Program"), {},
                              tr("It is started on loopback without your environment, and stopped afterwards."))),
      m_speed(new TextField(tr("Speed"), tr("times real time"))), m_playsAll(new QCheckBox(tr("Play the others too"))),
      m_contenders(plan.contenders.size()) {
    const lab::Contender& first = plan.contenders.front();
    if (m_contenders == 2) {
        m_playsAll->setText(withoutMnemonics(tr("Play “%1” too").arg(QString::fromStdString(first.label()))));
    }
    body()->addWidget(makeParagraph(tr("Plays one seed over real connections on this machine, with scripted providers, "
                                       "and shows it beside the simulation. Nothing reaches your deployment.")));
    addWidgets(body(), {m_gateway, m_program, m_speed, m_playsAll, m_estimate});
    m_gateway->setVisible(!first.chain);
    // A rolter program has one release, so two releases cannot both play.
    m_playsAll->setVisible(m_contenders > 1 && first.release == plan.contenders.back().release);
    m_program->setText(settings.value(liveProgramKey).toString());
    m_speed->setText(formatWhole(10));
    for (const TextField* field : std::initializer_list<TextField*>{m_program, m_speed}) {
        connect(field, &TextField::edited, this, &LiveDialog::read);
    }
    connect(m_gateway, &ChoiceField::edited, this, &LiveDialog::read);
    connect(m_playsAll, &QCheckBox::toggled, this, &LiveDialog::read);
    addCancelButton();
    addButton(tr("Start"), [this] { start(); }, ButtonStyle::Primary);
    read();
}

std::optional<LiveCheck> LiveDialog::read() {
    const int gateway = m_gateway->index();
    m_program->setVisible(gateway == RolterProgram);
    m_speed->setVisible(gateway != RolterProgram);

    LiveCheck check{.playsAll = m_playsAll->isChecked()};
    const auto speed = gateway == RolterProgram ? 1 : m_speed->checkedDecimal(1, lab::LiveOptions::maxSpeed);
    check.options.speed = speed.value_or(1);
    const Duration takes =
        scaled(m_length, static_cast<double>(check.playsAll ? m_contenders : 1) / check.options.speed);
    m_estimate->setText(speed ? tr("This takes %1, and then as long as requests stay open.").arg(formatSpan(takes))
                              : QString());
    if (gateway == RolterProgram) {
        const QFileInfo file(m_program->path());
        const bool isUsable = file.isFile() && file.isExecutable();
        const bool isUntouched = m_program->text().isEmpty() && !m_triedToStart;
        m_program->setProblem(isUsable || isUntouched ? QString() : tr("Choose a program that you may run."));
        if (!isUsable) {
            return std::nullopt;
        }
        check.options.rolter = storage::toPath(file.filePath());
    }
    return speed ? std::optional(check) : std::nullopt;
}

void LiveDialog::start() {
    m_triedToStart = true;
    if (const auto check = read()) {
        m_settings.setValue(liveProgramKey, m_program->text());
        accept();
        Q_EMIT chosen(*check);
    }
}

} // namespace spillway::ui
