#pragma once

#include "http/address.h"
#include "http/event_loop.h"
#include "lab/job.h"

#include <filesystem>
#include <memory>
#include <vector>

namespace spillway::lab {

/// One `rolter gateway` on loopback. It ends with this object or, on Linux, with the thread that started it.
class RolterProcess {
public:
    /// It runs in `folder`, on the rolter.toml there.
    RolterProcess(const std::filesystem::path& program, const std::filesystem::path& folder, uint16_t port,
                  std::vector<std::string> moreArguments);
    ~RolterProcess();
    RolterProcess(const RolterProcess&) = delete;
    RolterProcess& operator=(const RolterProcess&) = delete;

    [[nodiscard]] const http::Address& address() const { return m_address; }
    /// Fails if it did not start, or has ended.
    Result<> check();
    /// Its metrics page, as soon as it serves one.
    Result<std::string> awaitMetrics(http::EventLoop& loop, const Job& job);

private:
    struct Child;

    std::string m_name;
    std::filesystem::path m_log;
    http::Address m_address;
    std::error_code m_startError;
    std::unique_ptr<Child> m_child;
};

} // namespace spillway::lab
