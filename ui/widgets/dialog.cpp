#include "ui/widgets/dialog.h"

#include "ui/widgets/keyboard.h"
#include "ui/widgets/page.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QKeyEvent>
#include <QScreen>
#include <QScrollArea>
#include <QScrollBar>

#include <algorithm>

namespace spillway::ui {
namespace {

QFileDialog* makeFileDialog(QWidget* parent, const QString& title, const QStringList& filters,
                            std::function<void(const QString&)> chosen) {
    auto* dialog = new QFileDialog(parent, title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setNameFilters(filters);
    QObject::connect(dialog, &QDialog::accepted, parent,
                     [dialog, chosen = std::move(chosen)] { chosen(dialog->selectedFiles().value(0)); });
    return dialog;
}

/// A bar narrows the text, which may then wrap and so need the bar. Only the whole width tells if it is needed.
void dropNeedlessBar(QScrollArea* area) {
    const bool fits = area->widget()->layout()->totalHeightForWidth(area->width()) <= area->height();
    area->setVerticalScrollBarPolicy(fits ? Qt::ScrollBarAlwaysOff : Qt::ScrollBarAsNeeded);
}

} // namespace

Dialog::Dialog(QWidget* parent, const QString& title, int width) : QDialog(parent) {
    setAttribute(Qt::WA_DeleteOnClose);
    setTitle(title);
    m_heading->setProperty("textStyle", "dialogTitle");

    QVBoxLayout* content = makeColumn({m_heading});
    content->setContentsMargins(24, 20, 24, 20);
    content->addLayout(m_body);
    content->addStretch();
    m_scroll = makeScrollArea(wrapLayout(content));
    m_scroll->widget()->installEventFilter(this);
    m_scroll->installEventFilter(this);

    auto* bar = new QFrame;
    bar->setObjectName("dialogButtons");
    m_buttons->setContentsMargins(24, 12, 24, 12);
    bar->setLayout(m_buttons);
    QVBoxLayout* layout = makeColumn({m_scroll, bar}, 0);
    layout->insertLayout(1, m_notices);
    layout->setStretch(0, 1);
    // The size follows the content, in fitContent().
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    setLayout(layout);
    setMinimumWidth(std::min(textPixels(width), screen()->availableSize().width()));
    resize(minimumWidth(), 100);
}

void Dialog::setTitle(const QString& title) {
    setWindowTitle(title);
    m_heading->setText(title);
}

QPushButton* Dialog::addButton(const QString& text, std::function<void()> clicked, ButtonStyle style) {
    QPushButton* button = makeButton(text, this, std::move(clicked), style);
    m_buttons->addWidget(button);
    button->setDefault(style == ButtonStyle::Primary);
    return button;
}

QPushButton* Dialog::addCancelButton() {
    return addButton(tr("Cancel"), [this] { reject(); });
}

void Dialog::addNotice(QWidget* banner) {
    m_notices->addWidget(withMarginsWhileShown(banner, {24, 0, 24, 16}));
}

void Dialog::addAside(QWidget* widget) {
    m_buttons->insertWidget(0, widget);
}

void Dialog::setVisible(bool visible) {
    if (visible) {
        ensurePolished();
        fitContent();
    }
    QDialog::setVisible(visible);
}

bool Dialog::focusNextPrevChild(bool next) {
    return moveFocus(this, next);
}

void Dialog::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_F1 && parentWidget()) {
        QCoreApplication::sendEvent(parentWidget()->window(), event);
    } else if (!scrollByPageKey(m_scroll, event)) {
        QDialog::keyPressEvent(event);
    }
}

bool Dialog::event(QEvent* event) {
    if (event->type() == QEvent::LayoutRequest) {
        fitContent();
    }
    return QDialog::event(event);
}

bool Dialog::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::LayoutRequest && watched == m_scroll->widget()) {
        fitContent();
        dropNeedlessBar(m_scroll);
    } else if (event->type() == QEvent::Resize && watched == m_scroll) {
        dropNeedlessBar(m_scroll);
    }
    return QDialog::eventFilter(watched, event);
}

void Dialog::fitContent() {
    // The margins leave room for the window's frame.
    const QRect room = (parentWidget() ? parentWidget() : this)->screen()->availableGeometry().adjusted(0, 32, 0, -12);
    const QRect owner = parentWidget() ? parentWidget()->window()->geometry() : room;
    const QLayout* content = m_scroll->widget()->layout();
    const int wide =
        std::max({width(), m_buttons->sizeHint().width(),
                  content->totalMinimumSize().width() + m_scroll->verticalScrollBar()->sizeHint().width()});
    const int high = content->totalHeightForWidth(wide) + std::max(m_notices->heightForWidth(wide), 0) +
                     m_buttons->sizeHint().height() + 1;
    QRect place(geometry().topLeft(), QSize(wide, high).boundedTo(room.size()));
    if (isVisible() && place.size() == size()) {
        return;
    }
    // A dialog that grows a little stays where it is, so that nothing moves away under the pointer.
    if (!isVisible() || !owner.contains(place)) {
        place.moveCenter(owner.center());
    }
    place.moveTop(std::clamp(place.top(), room.top(), room.bottom() + 1 - place.height()));
    setGeometry(place);
}

void ask(QWidget* parent, const QString& title, const QString& text, const std::vector<Answer>& answers) {
    auto* dialog = new Dialog(parent, title);
    QLabel* words = makeParagraph(text);
    words->setTextInteractionFlags(Qt::TextSelectableByMouse);
    dialog->body()->addWidget(words);
    dialog->setAccessibleDescription(text);
    for (const Answer& answer : answers) {
        const auto choose = [dialog, chosen = answer.chosen] {
            dialog->accept();
            if (chosen) {
                chosen();
            }
        };
        QPushButton* button = dialog->addButton(answer.text, choose, answer.style);
        if (answer.style == ButtonStyle::Primary) {
            button->setFocus();
        }
    }
    dialog->open();
}

void inform(QWidget* parent, const QString& title, const QString& text) {
    ask(parent, title, text, {{.text = Dialog::tr("Close"), .style = ButtonStyle::Primary}});
}

void chooseFileToOpen(QWidget* parent, const QString& title, const QStringList& filters,
                      std::function<void(const QString&)> chosen) {
    QFileDialog* dialog = makeFileDialog(parent, title, filters, std::move(chosen));
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->open();
}

void chooseFileToSave(QWidget* parent, const QString& title, const QString& suggestedName, const QStringList& filters,
                      std::function<void(const QString&)> chosen) {
    QFileDialog* dialog = makeFileDialog(parent, title, filters, std::move(chosen));
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setOption(QFileDialog::DontConfirmOverwrite);
    const auto followFilter = [dialog](const QString& filter) {
        dialog->setDefaultSuffix(filter.section("*.", 1, 1).section(')', 0, 0).trimmed());
    };
    followFilter(filters.value(0));
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, followFilter);
    dialog->selectFile(suggestedName);
    dialog->open();
}

} // namespace spillway::ui
