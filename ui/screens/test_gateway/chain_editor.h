#pragma once

#include "gateway/chains/advice.h"
#include "ui/widgets/card.h"
#include "ui/workspace/chain/chain_file.h"

class QListWidget;

namespace spillway::ui {

class Banner;
class YamlEdit;

/// A chain's text with its errors and warnings, beside what each router can do to a request.
class ChainEditor : public QWidget {
    Q_OBJECT
public:
    explicit ChainEditor(const QString& dataDirectory);

    [[nodiscard]] ChainFile& file() { return m_file; }
    /// The last version of this chain that had no error.
    [[nodiscard]] const std::optional<gateway::ChainConfig>& lastValid() const { return m_lastValid; }
    [[nodiscard]] bool hasErrors() const { return m_hasErrors; }

    void save();

Q_SIGNALS:
    /// The text has been read anew.
    void checked();
    /// Another chain has taken the place of the one before.
    void opened();

private:
    struct Verdict {
        Parsed<gateway::ChainConfig> config;
        Diagnostics warnings;
        std::vector<gateway::RouterOutlook> outlooks;
    };

    void loadText(bool isAnotherChain);
    void showState();
    void check();
    void showFindings(const Diagnostics& findings, Tone tone);
    void showOutlooks(const std::vector<gateway::RouterOutlook>& outlooks, size_t first = 0);
    void saveAs();
    void askBeforeLosingEdits(const std::function<void()>& proceed);

    ChainFile m_file;
    std::optional<gateway::ChainConfig> m_lastValid;
    bool m_hasErrors = false;
    bool m_isShowingText = false;
    QTimer m_checkTimer;
    Background m_checking;

    Card* m_card = new Card;
    Banner* m_failure;
    Banner* m_disk;
    YamlEdit* m_edit;
    QLabel* m_verdict = makeLabel({}, TextStyle::Strong);
    QListWidget* m_findings;
    QVBoxLayout* m_outlooks = makeColumn();
};

} // namespace spillway::ui
