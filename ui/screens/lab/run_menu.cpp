#include "ui/screens/lab/run_menu.h"

#include "base/files.h"
#include "lab/chain_plan.h"
#include "storage/files.h"
#include "ui/dialogs/release_field.h"
#include "ui/screens/lab/seeds_dialog.h"
#include "ui/workspace/chain/chain_draft.h"
#include "ui/workspace/forecast.h"

#include <QActionGroup>
#include <QDir>
#include <QFileInfo>
#include <QMenu>
#include <QSettings>

#include <algorithm>

namespace spillway::ui {
namespace {

constexpr const char* seedCountKey = "lab/seeds";

} // namespace

RunMenu::RunMenu(QWidget* parent, Workspace& workspace)
    : QObject(parent), m_workspace(workspace), m_chain(ChainDraft::of(workspace)),
      m_button(makeMenuButton(tr("Saved against draft"))), m_comparisons(new QActionGroup(this)) {
    const auto seeds = workspace.settings().value(seedCountKey).toULongLong();
    m_seeds.count = seeds >= 1 && seeds <= lab::Seeds::maxCount ? seeds : m_seeds.count;
    m_button->setAccessibleName(tr("What to run"));
    QMenu* menu = m_button->menu();
    for (const QString& text : {m_button->text(), tr("Both releases"), tr("Chains")}) {
        const auto comparison = static_cast<Comparison>(m_comparisons->actions().size());
        QAction* action = m_comparisons->addAction(menu->addAction(text, this, [=, this] { choose(comparison); }));
        action->setCheckable(true);
        action->setChecked(comparison == m_comparison);
    }
    menu->addSeparator();
    menu->addAction(tr("Add a chain file…"), this, &RunMenu::addChainFile);
    QAction* remove = menu->addAction(tr("Remove the added chains"), this, [this] {
        m_added.clear();
        Q_EMIT chosen();
    });
    connect(menu, &QMenu::aboutToShow, this, [this, remove] { remove->setVisible(!m_added.empty()); });
    menu->addSeparator();
    menu->addAction(tr("Seeds…"), this, &RunMenu::chooseSeeds);
    menu->addAction(tr("Release…"), this, [this] { openReleaseDialog(m_button->window(), m_workspace); });
}

void RunMenu::select(Comparison comparison) {
    m_comparison = comparison;
    QAction* action = m_comparisons->actions().at(static_cast<qsizetype>(comparison));
    action->setChecked(true);
    m_button->setText(action->text());
}

void RunMenu::choose(Comparison comparison) {
    select(comparison);
    Q_EMIT chosen();
}

std::vector<lab::Contender> RunMenu::contenders(const lab::Scenario& scenario) const {
    std::vector<lab::Contender> all;
    if (isOfChains()) {
        all = m_chain.contenders();
        // An added file is the subject only if it stands alone, and takes the open chain's router if it has that too.
        const std::string router = all.empty() ? std::string() : all.back().router;
        for (const AddedChain& added : m_added) {
            all.insert(all.begin(), added.contender)->router =
                std::ranges::count(added.routers, router) > 0 ? router : "";
        }
    } else if (!m_workspace.savedPolicy()) {
        return {};
    } else if (m_comparison == Comparison::Releases) {
        for (const engine::Release each : engine::releases) {
            all.insert(all.begin(), Forecast::contenders(m_workspace, each).back());
        }
    } else if (const auto release = Forecast::releaseFor(m_workspace, scenario)) {
        all = Forecast::contenders(m_workspace, release->release);
    }
    return all;
}

Result<RunMenu::AddedChain> RunMenu::readChain(const QString& path) {
    const std::string name = QFileInfo(path).fileName().toStdString();
    return readFile(storage::toPath(path), maxDocumentBytes).and_then([&](const std::string& text) {
        return lab::readChainToRehearse(text, name).map([&](const gateway::ChainConfig& config) {
            AddedChain added{.path = path, .contender = {.name = name, .chain = text}};
            std::ranges::transform(config.routers, std::back_inserter(added.routers), &gateway::RouterConfig::name);
            return added;
        });
    });
}

void RunMenu::addChainFile() {
    const auto add = [this](const QString& path) {
        m_reading.run([path](const std::stop_token&) { return readChain(path); },
                      [this, name = QFileInfo(path).fileName()](Result<AddedChain> chain) {
                          if (!chain) {
                              Q_EMIT fileRefused(name, QString::fromStdString(chain.error()).trimmed());
                              return;
                          }
                          keep(std::move(*chain));
                          choose(Comparison::Chains);
                      });
    };
    chooseFileToOpen(m_button->window(), tr("Add a chain"),
                     {tr("Chains (*.yaml *.yml *.toml *.json)"), tr("All files (*)")}, add);
}

void RunMenu::keep(AddedChain chain) {
    std::erase_if(m_added, [&](const AddedChain& other) { return other.path == chain.path; });
    std::string& name = chain.contender.name;
    if (std::ranges::any_of(m_added, [&](const AddedChain& other) { return other.contender.name == name; })) {
        name = QFileInfo(chain.path).dir().dirName().toStdString() + '/' + name;
    }
    m_added.push_back(std::move(chain));
}

void RunMenu::chooseSeeds() {
    auto* dialog = new SeedsDialog(m_button->window(), m_seeds);
    connect(dialog, &SeedsDialog::chosen, this, [this](lab::Seeds seeds) {
        m_seeds = seeds;
        m_workspace.settings().setValue(seedCountKey, static_cast<qlonglong>(seeds.count));
        Q_EMIT chosen();
    });
    dialog->open();
}

} // namespace spillway::ui
