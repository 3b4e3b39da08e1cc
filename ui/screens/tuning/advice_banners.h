#pragma once

#include "advice/advice.h"
#include "ui/widgets/controls.h"

namespace spillway::ui {

class Banner;
class Workspace;

/// Advice on the draft, which follows typing and the deployment's traffic. It is hidden while there is none.
class AdviceBanners : public QWidget {
    Q_OBJECT
public:
    explicit AdviceBanners(Workspace& workspace);

    /// A button for the footer that counts the advice, since the banners may be scrolled out of sight.
    [[nodiscard]] QPushButton* counter() const { return m_counter; }

private:
    void refresh();
    void present(Banner* banner, const policy::Advice& advice, bool isSameRule);

    Workspace& m_workspace;
    std::vector<policy::Advice> m_shown;
    QList<Banner*> m_banners;
    QPushButton* m_counter = makeButton({}, ButtonStyle::Quiet);
};

} // namespace spillway::ui
