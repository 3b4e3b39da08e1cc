#pragma once

#include "lab/results/run.h"
#include "ui/widgets/background.h"

#include <QPushButton>

class QActionGroup;

namespace spillway::ui {

class ChainDraft;
class Workspace;

/// The Lab's choice of what runs against what, and on which seeds.
class RunMenu : public QObject {
    Q_OBJECT
public:
    enum class Comparison { Policies, Releases, Chains };

    RunMenu(QWidget* parent, Workspace& workspace);

    [[nodiscard]] QPushButton* button() const { return m_button; }
    [[nodiscard]] Comparison comparison() const { return m_comparison; }
    [[nodiscard]] bool isOfChains() const { return m_comparison == Comparison::Chains; }
    /// Does not emit chosen(), which is for the user's own choices.
    void select(Comparison comparison);

    /// None while the saved policy, the release or a valid chain is missing.
    [[nodiscard]] std::vector<lab::Contender> contenders(const lab::Scenario& scenario) const;
    [[nodiscard]] lab::Seeds seeds() const { return m_seeds; }

Q_SIGNALS:
    void chosen();
    void fileRefused(const QString& name, const QString& reasons);

private:
    struct AddedChain {
        QString path;
        lab::Contender contender;
        std::vector<std::string> routers;
    };

    static Result<AddedChain> readChain(const QString& path);
    void choose(Comparison comparison);
    void addChainFile();
    /// It takes the place of an earlier reading of the same file.
    void keep(AddedChain chain);
    void chooseSeeds();

    Workspace& m_workspace;
    ChainDraft& m_chain;
    QPushButton* m_button;
    QActionGroup* m_comparisons;
    Comparison m_comparison = Comparison::Policies;
    lab::Seeds m_seeds{.count = 10};
    std::vector<AddedChain> m_added;
    Background m_reading;
};

} // namespace spillway::ui
