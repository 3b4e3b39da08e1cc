#pragma once

#include "ui/workspace/chain/chain_draft.h"

class QWidget;

namespace spillway::ui {

class Banner;

/// Opening and saving the chain, with the questions that keep edits and other programs' changes from being lost.
class ChainFiles : public QObject {
    Q_OBJECT
public:
    /// The banners are for what went wrong, and for the state of the file on disk.
    ChainFiles(QWidget* screen, ChainDraft& draft, Banner* failure, Banner* disk);

    void startNew();
    void chooseOpen();
    void open(const QString& path);
    void save();
    void saveAs();

private:
    void showDisk();
    void askBeforeLosingEdits(const std::function<void()>& proceed);

    QWidget* m_screen;
    ChainDraft& m_draft;
    ChainFile& m_file;
    Banner* m_failure;
    Banner* m_disk;
};

} // namespace spillway::ui
