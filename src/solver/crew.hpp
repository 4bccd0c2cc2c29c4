// Threads that work beside the calling one, and never outlive it.
#pragma once

#include <atomic>
#include <functional>
#include <future>
#include <vector>

namespace fourinarow::solver {

class Crew {
public:
    Crew() = default;
    Crew(const Crew&) = delete;
    Crew& operator=(const Crew&) = delete;
    /// Dismisses the threads and waits for them, so declare a crew after all that they use.
    ~Crew() { dismiss(); }

    /// Runs `job` on the calling thread. It may end by `leave_if_dismissed`.
    static void run(const std::function<void()>& job);
    /// The same on a new thread. If `job` throws, the crew is dismissed and `wait` rethrows.
    void start(std::function<void()> job);
    [[nodiscard]] bool has_started() const { return !threads_.empty(); }

    /// Asks every job to end.
    void dismiss() { dismissed_ = true; }
    /// For a job to call now and then. Once the crew is dismissed, it unwinds the job.
    void leave_if_dismissed() const;

    /// Returns when every thread has ended, calling `meanwhile` every few milliseconds.
    void wait(const std::function<void()>& meanwhile);

private:
    std::atomic<bool> dismissed_ = false;
    std::vector<std::future<void>> threads_;  ///< Each waits for its thread when destroyed.
};

}  // namespace fourinarow::solver
