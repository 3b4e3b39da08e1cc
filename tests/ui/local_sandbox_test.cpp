#include "tests/support/fake_rolter.h"
#include "tests/support/files.h"
#include "tests/support/web.h"
#include "tests/ui/user.h"

#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>

namespace spillway::test {

/// The window on its embedded sandbox, over real HTTP.
class LocalSandboxTest : public QObject {
    Q_OBJECT

    static const sandbox::Endpoints& endpointsOf(const User& user) { return *user.workspace().sandbox().endpoints(); }

    static QJsonValue storedPolicy(const User& user) {
        ApiClient client(deployment::Deployment::at(endpointsOf(user).controlUrl), endpointsOf(user).tokens.superadmin);
        return QJsonDocument::fromJson(client.read().value().document).object();
    }

    static double metricOf(const QUrl& gateway, const QByteArray& name) {
        const QByteArray page = send({.url = gateway.resolved(QUrl("/metrics"))}).body;
        const qsizetype start = page.indexOf('\n' + name + ' ');
        return start < 0 ? -1 : page.mid(start + name.size() + 2).split('\n').first().toDouble();
    }

private Q_SLOTS:
    void theGatewayObeysEachBackpressureMode_data() {
        QTest::addColumn<QString>("mode");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("type");
        QTest::newRow("drop") << "Drop" << 503 << "queue_dropped" << "overloaded_error";
        QTest::newRow("block") << "Block" << 429 << "queue_timeout" << "rate_limit_error";
        QTest::newRow("error") << "Error" << 429 << "queue_full" << "rate_limit_error";
    }

    void theGatewayObeysEachBackpressureMode() {
        QFETCH(QString, mode);
        QFETCH(int, status);
        QFETCH(QString, code);
        QFETCH(QString, type);
        const User user;
        user.type("Workers", "1");
        user.type("Capacity", "1");
        user.choose("When the queue is full", mode);
        if (mode == "Block") {
            user.type("Block timeout", "50");
        }
        user.save();
        user.sees("running on 1 of 1 gateway");
        user.sees("Operator · version 2");
        QVERIFY(!QTest::currentTestFailed());
        const QUrl gateway = endpointsOf(user).gatewayUrl;
        QCOMPARE(metricOf(gateway, "rolter_config_version"), 2);

        // Each of the two providers holds one call and one waiting request, so six of ten find no place.
        // Only the first calls are slow: they must outlast the burst's arrival.
        sandbox::Sandbox* own = user.workspace().sandbox().own();
        own->setProviderDelay(std::chrono::seconds(2));
        QTimer::singleShot(1500, &user.window(), [own] { own->setProviderDelay({}); });
        const std::vector<WebAnswer> answers = sendTogether(std::vector(10, chat(gateway)));
        QCOMPARE(std::ranges::count(answers, 200, &WebAnswer::status), 4);
        QCOMPARE(std::ranges::count(answers, status, &WebAnswer::status), 6);
        for (const WebAnswer& answer : answers) {
            const QJsonDocument body = QJsonDocument::fromJson(answer.body);
            QCOMPARE(body["error"]["code"].toString(), answer.status == 200 ? QString() : code);
            QCOMPARE(body["error"]["type"].toString(), answer.status == 200 ? QString() : type);
        }
        QCOMPARE(metricOf(gateway, "rolter_provider_queue_rejections_total"), mode == "Block" ? 0 : 6);
        QCOMPARE(metricOf(gateway, "rolter_provider_queue_timeouts_total"), mode == "Block" ? 6 : 0);
        QCOMPARE(metricOf(gateway, "rolter_retries_total"), 0);
    }

    void opensAtOnceAndSaysWhereItsGatewayListens() {
        const User user;
        user.sees("Fleet total (1 gateway × 2 providers): workers 16, capacity 512.");
        user.type("Workers", "48");
        user.sees("workers 96, capacity 512.");
        user.click("Copy curl command");
        QVERIFY(!QTest::currentTestFailed());
        user.sees(endpointsOf(user).gatewayUrl.toString());

        const QStringList words = QGuiApplication::clipboard()->text().split('\'');
        QCOMPARE(send({.url = words.at(0).split(' ').at(2), .method = "POST", .body = words.at(3).toUtf8()}).status,
                 200);
    }

    void keepsUnknownFieldsAndAStoredValueOutOfRange() {
        ui::Launch launch = quickLaunch({});
        launch.sandbox.initialPolicy = "{\"queue_block_ms\": 999999, \"hedging\": {\"after_ms\": 40}}";
        const User user(launch);
        QCOMPARE(user.value("Block timeout"), "999,999");
        QCOMPARE(user.problem("Block timeout"), "");
        user.type("Max retries", "5");
        user.save();
        user.sees("\nSaved\n");
        QVERIFY(!QTest::currentTestFailed());
        const QJsonValue stored = storedPolicy(user);
        QCOMPARE(stored["retry_max_retries"], 5);
        QCOMPARE(stored["queue_block_ms"], 999999);
        QCOMPARE(stored["hedging"]["after_ms"], 40);

        user.choose("When the queue is full", "Block");
        QCOMPARE(user.problem("Block timeout"), "Enter a whole number from 0 to 120,000.");
    }

    void aSecondCopySharesTheSandboxAndTakesItOver() {
        const QTemporaryDir data;
        auto first = std::make_unique<User>(quickLaunch(data.path()));
        first->type("Workers", "12");
        first->save();
        const User second(quickLaunch(data.path()));
        second.sees("Another copy of Spillway runs this sandbox.");
        second.type("Capacity", "99");

        first.reset();
        second.sees("The sandbox's gateway serves");
        second.save();
        QVERIFY(!QTest::currentTestFailed());
        QCOMPARE(storedPolicy(second)["queue_workers"], 12);
        QCOMPARE(storedPolicy(second)["queue_capacity"], 99);
    }

    void damagedStoresAreNamedAndLeftAlone() {
        const QTemporaryDir data;
        User(quickLaunch(data.path())).sees("Up to date");
        QStringList stores;
        for (const QString& folder : {data.path(), data.filePath("sandbox")}) {
            for (const QFileInfo& file : QDir(folder).entryInfoList(QDir::Files)) {
                if (contentsOf(file.filePath()).startsWith("SQLite format")) {
                    stores.append(
                        putFile(data, QDir(data.path()).relativeFilePath(file.filePath()), QByteArray(4096, 'x')));
                }
            }
        }
        QCOMPARE(stores.size(), 2);

        const User user(quickLaunch(data.path()));
        user.sees("The local sandbox cannot start");
        user.sees("Deployments, drafts and history are not remembered in this run.");
        for (const QString& store : stores) {
            user.sees(store);
            QCOMPARE(contentsOf(store), QByteArray(4096, 'x'));
        }
        QVERIFY(user.isEnabled("Add deployment…"));

        QVERIFY(QFile::remove(stores.last()));
        user.click("Try again");
        QCOMPARE(user.value("Workers"), "8");
    }

    void aTakenPortIsReportedAndCanBeTriedAgain() {
        QTcpServer squatter;
        QVERIFY(squatter.listen(QHostAddress::LocalHost));
        ui::Launch launch = quickLaunch({});
        launch.sandbox.gatewayPort = squatter.serverPort();
        const User user(launch);
        user.sees("The local sandbox cannot start");
        user.sees(QString::number(squatter.serverPort()));
        squatter.close();
        user.click("Try again");
        user.sees("Up to date");
    }
};

SPILLWAY_TEST(LocalSandboxTest)

} // namespace spillway::test

#include "local_sandbox_test.moc"
