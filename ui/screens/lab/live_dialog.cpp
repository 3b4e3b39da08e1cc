#include "ui/screens/lab/live_dialog.h"

#include "storage/files.h"
#include "ui/widgets/file_field.h"
#include "ui/widgets/numbers.h"

#include <QCheckBox>
#include <QFileInfo>
#include <QSettings>

namespace spillway::ui {
namespace {

enum LiveGateway { Embedded, Chain, RolterProgram };

constexpr const char* liveChainKey = "lab/chain";
constexpr const char* liveProgramKey = "lab/rolter";

} // namespace

LiveDialog::LiveDialog(QWidget* parent, QSettings& settings, Duration length, const QString& baseline)
    : Dialog(parent, tr("Check live"), 540), m_settings(settings), m_length(length),
      m_gateway(new ChoiceField(tr("Gateway"), {tr("Embedded, with the policy"),
                                                tr("Embedded, with a middleware chain"), tr("My rolter program")})),
      m_chain(new FileField(tr("Middleware chain"), tr("Chains (*.yaml *.yml *.toml *.json)"),
                            tr("Its servers are replaced by the scenario's providers."))),
      m_program(new FileField(tr("Program"), {},
                              tr("It is started on loopback without your environment, and stopped afterwards."))),
      m_speed(new TextField(tr("Speed"), tr("times real time"))),
      m_playsAll(new QCheckBox(withoutMnemonics(tr("Play “%1” too").arg(baseline)))),
      m_hasBaseline(!baseline.isEmpty()) {
    body()->addWidget(makeParagraph(tr("Plays one seed over real connections on this machine, with scripted providers, "
                                       "and shows it beside the simulation. Nothing reaches your deployment.")));
    addWidgets(body(), {m_gateway, m_chain, m_program, m_speed, m_playsAll, m_estimate});
    m_chain->setText(settings.value(liveChainKey).toString());
    m_program->setText(settings.value(liveProgramKey).toString());
    m_speed->setText(formatWhole(10));
    for (const TextField* field : std::initializer_list<TextField*>{m_chain, m_program, m_speed}) {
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
    m_chain->setVisible(gateway == Chain);
    m_program->setVisible(gateway == RolterProgram);
    m_speed->setVisible(gateway != RolterProgram);
    m_playsAll->setVisible(m_hasBaseline && gateway != Chain);

    LiveCheck check{.playsAll = gateway != Chain && m_playsAll->isChecked()};
    const auto speed = gateway == RolterProgram ? 1 : m_speed->checkedDecimal(1, lab::LiveOptions::maxSpeed);
    check.options.speed = speed.value_or(1);
    const Duration takes = scaled(m_length, (check.playsAll ? 2 : 1) / check.options.speed);
    m_estimate->setText(speed ? tr("This takes %1, and then as long as requests stay open.").arg(formatSpan(takes))
                              : QString());
    if (gateway != Embedded) {
        FileField* field = gateway == Chain ? m_chain : m_program;
        const QFileInfo file(field->path());
        const bool isUsable = file.isFile() && (gateway == Chain || file.isExecutable());
        const QString advice = gateway == Chain ? tr("Choose a file.") : tr("Choose a program that you may run.");
        field->setProblem(isUsable || (field->text().isEmpty() && !m_triedToStart) ? QString() : advice);
        if (!isUsable) {
            return std::nullopt;
        }
        (gateway == Chain ? check.chainFile : check.options.rolter) = storage::toPath(file.filePath());
    }
    return speed ? std::optional(check) : std::nullopt;
}

void LiveDialog::start() {
    m_triedToStart = true;
    if (const auto check = read()) {
        m_settings.setValue(liveChainKey, m_chain->text());
        m_settings.setValue(liveProgramKey, m_program->text());
        accept();
        Q_EMIT chosen(*check);
    }
}

} // namespace spillway::ui
