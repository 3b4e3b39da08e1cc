#include "scenario/schema.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QRegularExpression>

namespace spillway::lab {

class SchemaTest : public QObject {
    Q_OBJECT

    template <typename T>
    static void collectKeys(const std::vector<T>& /*list*/, QSet<QString>& keys) {
        collectKeys(T(), keys);
    }

    template <typename T>
    static void collectKeys(const std::optional<T>& /*optional*/, QSet<QString>& keys) {
        collectKeys(T(), keys);
    }

    static void collectKeys(const auto& value, QSet<QString>& keys) {
        if constexpr (requires { schema::declare(value, 0); }) {
            schema::declare(value, [&](auto member, const auto& /*kind*/, const schema::Key& key) {
                keys.insert(QString::fromUtf8(key.name));
                collectKeys(value.*member, keys);
            });
        }
    }

    static QSet<QString> declaredKeys() {
        QSet<QString> keys{"version"};
        collectKeys(Scenario(), keys);
        keys.remove({});
        return keys;
    }

    static QString reference() { return test::contentsOf("docs/scenarios.md"); }

    /// The words between backquotes.
    static QSet<QString> codeWordsIn(const QString& text) {
        QSet<QString> words;
        for (const QRegularExpressionMatch& code : QRegularExpression("`+([^`]+)`+").globalMatch(text)) {
            for (const QString& word : code.captured(1).split(QRegularExpression("\\W+"), Qt::SkipEmptyParts)) {
                words.insert(word);
            }
        }
        return words;
    }

private Q_SLOTS:
    void theReferenceNamesEveryKey() {
        QCOMPARE((declaredKeys() - codeWordsIn(reference())).values().join(' '), QString());
    }

    void theTablesOfTheReferenceNameNoOtherKey() {
        QString firstColumns;
        bool listsKeys = false;
        for (const QString& line : reference().split('\n')) {
            listsKeys = line.startsWith("| Key") || (listsKeys && line.startsWith('|'));
            firstColumns += listsKeys ? line.section('|', 1, 1) : QString();
        }
        QVERIFY(codeWordsIn(firstColumns).contains("slows_above"));
        QCOMPARE((codeWordsIn(firstColumns) - declaredKeys()).values().join(' '), QString());
    }
};

SPILLWAY_TEST(SchemaTest)

} // namespace spillway::lab

#include "schema_test.moc"
