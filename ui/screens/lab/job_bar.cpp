#include "ui/screens/lab/job_bar.h"

#include "ui/widgets/numbers.h"

#include <QProgressBar>

namespace spillway::ui {

JobBar::JobBar() : m_progress(new QProgressBar) {
    m_progress->setTextVisible(false);
    m_progress->setFixedSize(120, 4);
    QPushButton* stopButton = makeButton(tr("Stop"), this, [this] { stop(); });
    setLayout(makeRow({m_progress, m_label, stopButton, nullptr}, 10));
    setFocusProxy(stopButton);
    m_ticker.setInterval(100);
    connect(&m_ticker, &QTimer::timeout, this, &JobBar::showProgress);
    hide();
}

void JobBar::stop() {
    m_background.cancel();
    showState();
}

void JobBar::showState() {
    setVisible(isRunning());
    m_ticker.stop();
    if (isRunning()) {
        m_progress->setAccessibleName(m_text);
        m_ticker.start();
        showProgress();
    }
    Q_EMIT stateChanged();
}

void JobBar::showProgress() {
    const auto percent = static_cast<int>(*m_share * 100);
    m_progress->setValue(percent);
    m_label->setText(m_text + ' ' + formatPercent(percent / 100.0));
}

} // namespace spillway::ui
