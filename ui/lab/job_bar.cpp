#include "ui/lab/job_bar.h"

#include <QLocale>
#include <QProgressBar>

namespace spillway::ui {

JobBar::JobBar() : m_progress(new QProgressBar) {
    m_progress->setTextVisible(false);
    m_progress->setFixedSize(120, 4);
    setLayout(makeRow({m_progress, m_label, makeButton(tr("Stop"), this, [this] { stop(); }), nullptr}, 10));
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
    m_label->setText(tr("%1 %2%").arg(m_text, QLocale().toString(percent)));
}

} // namespace spillway::ui
